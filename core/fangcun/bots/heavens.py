"""How bots play the heavens: choosing decrees, planning for them and the offering, and the tale."""

import functools
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal

from fangcun.bots.board import Board
from fangcun.content.decrees.decrees import COMBINATIONS, DECREES
from fangcun.content.disciples.disciples import DUTIES
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import Recipe
from fangcun.game.game import Game
from fangcun.game.previews.decrees import decree_gain
from fangcun.kernel.clock import DAY, SECOND
from fangcun.kernel.numbers import ONE, ZERO, log10
from fangcun.sect.decrees.callings import retreat
from fangcun.sect.decrees.choosing import KeepDecree
from fangcun.sect.decrees.laws import in_force
from fangcun.sect.flows.records import Flows
from fangcun.sect.halls.layout import MoveHall, link_kinds, open_plots, worth
from fangcun.sect.heavens.tale import ReadChapter, chapter_waiting
from fangcun.sect.realms.gates import gate_of
from fangcun.sect.sect import Sect

_TRAINING_WORTH = 30
"""In decades of qi: a bot would give a tenfold gain for a thirtieth more training."""
_LINK_WORTH = 0.03
"""What a point of feng shui's score is worth in filled patterns. By now it has little left to give."""
_PATTERN_WORTH = Decimal("0.05")
"""What a filled pattern is worth in artisanry."""
_OFFERING_BY = 7 * DAY
_MOST_PASSES = 4


def take_the_first(game: Game) -> int:
    """Keep the first decree on offer, if there is one. Returns the number of decisions made."""
    offered = game.sect.state.decrees.offered
    if offered:
        game.apply(KeepDecree(offered[0]))
    return int(bool(offered))


def choose_well(game: Game) -> int:
    """Keep the decree that gives most now, counting also room to grow and a partner in a combination."""
    state = game.sect.state.decrees
    if not state.offered:
        return 0

    def promise(name: str) -> float:
        gain, pattern = decree_gain(game, name), DECREES[name].pattern
        room = 1 - min(1, len(gain.matches) / pattern.most) if pattern else 0
        partners = sum(
            name in each.decrees and not state.kept.keys().isdisjoint(each.decrees)
            for each in COMBINATIONS.values()
        )
        now = log10(ONE + gain.sect.steady_qi.share) + _TRAINING_WORTH * float(gain.training.share)
        return now + 0.6 * room + 0.5 * partners + _TRAINING_WORTH * _training_in_reach(game.sect, name)

    game.apply(KeepDecree(max(state.offered, key=promise)))
    return 1


def _training_in_reach(sect: Sect, name: str) -> float:
    """The share that a calling would add to training, if half of those in its duty were moved to meet it."""
    calling, everyone = DECREES[name].calling, sect.state.disciples
    if calling is None or calling.work:
        return 0
    untouched = sum(each.duty == calling.duty and not retreat(sect, each) for each in everyone)
    return float(DUTIES.seclusion - 1) * untouched / 2 / max(1, len(everyone))


def read_on(game: Game) -> None:
    if chapter := chapter_waiting(game.sect):
        game.apply(ReadChapter(chapter))


def offering_aim(sect: Sect) -> Callable[[Flows], int]:
    """How many tenths of the offering's goods these flows would make in time."""
    offering = sect.state.heavens.offering
    left = max(DAY, offering.asked + _OFFERING_BY - sect.now) if offering else DAY
    needed = {
        good.item: lack * SECOND / left
        for good in gate_of(sect).goods
        if (lack := good.count - good.made.at(sect.now)) > 0
    }
    return lambda flows: sum(
        int(10 * min(ONE, flows.made.get(item, ZERO) / rate)) for item, rate in needed.items()
    )


def decree_aim(sect: Sect) -> Callable[[Mapping[str, Sequence[Recipe]]], Decimal]:
    """What a choice of recipes is worth to the decrees, to be added to its artisanry."""
    board = Board(sect, in_force(sect))

    def aim(chosen: Mapping[str, Sequence[Recipe]]) -> Decimal:
        if board.counts:
            for hall, recipes in chosen.items():
                board.set_recipes(hall, tuple(recipe.id for recipe in recipes))
        return _PATTERN_WORTH * Decimal(int(1000 * board.score())) / 1000

    return aim


def arrange(game: Game) -> None:
    """Swap halls for as long as the decrees' patterns and the links gain together."""
    sect = game.sect
    laws, plots = in_force(sect), open_plots(sect)
    board = Board(sect, laws)
    pairs_at = {plot: [pair for pair in laws.neighbours if plot in pair] for plot in plots}

    @functools.cache
    def link(first: str | None, second: str | None, by_stair: bool) -> int:
        return int(100 * worth(link_kinds(sect, first, second, by_stair))) if first and second else 0

    def value(one: str, other: str) -> int:
        links = sum(
            link(board.hall_at(a), board.hall_at(b), PLOTS[a].terrace != PLOTS[b].terrace)
            for a, b in {*pairs_at[one], *pairs_at[other]}
        )
        return round(100_000 * board.score() + 1000 * _LINK_WORTH * links)

    for _ in range(_MOST_PASSES):
        gained = False
        for count, one in enumerate(plots):
            for other in plots[:count]:
                before = value(one, other)
                board.swap(one, other)
                if value(one, other) > before:
                    gained = True
                else:
                    board.swap_back()
        if not gained:
            break
    for plot in plots:
        if (hall := board.hall_at(plot)) and sect.state.halls[hall].plot != plot:
            game.apply(MoveHall(hall, plot))

"""The nest: the player warms one of its eggs, and each hatching brings the sect a gift."""

from typing import ClassVar

from fangcun.content.beasts.beasts import BEAST_RULES, SPECIES
from fangcun.content.fate.fate import Bounty
from fangcun.fate.prize_worth import Terms
from fangcun.fate.prizes import pay
from fangcun.game.beasts.hearts import all_hearts
from fangcun.game.beasts.state import Beast
from fangcun.game.openings import Opened
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, Refused, excerpt, message
from fangcun.kernel.records import Command, Event

feature = Feature[Subsystems]()


class WarmEgg(Command, tag="warm_egg"):
    """The other eggs stay in the nest."""

    beast: str


class BeastHatched(Event, tag="beast_hatched"):
    notice: ClassVar[str | None] = "prize"
    beast: str
    minutes: int

    def headline(self) -> Message:
        name = Message(f"beast.{self.beast}")
        return message("beasts.event.hatched", name=name, time=Duration(self.minutes * MINUTE))


def warm_time(game: Subsystems) -> int:
    """Milliseconds that the egg being warmed, or the next one, takes in all. There must be such an egg."""
    return int(BEAST_RULES.warm_hours[len(game.state.beasts.hatched)] * HOUR)


def gift_minutes(game: Subsystems) -> int:
    """The insight and training that a hatching would give now."""
    each = BEAST_RULES.gift_minutes[game.sect.state.realm - 1]
    return int((BEAST_RULES.gift_hearts + all_hearts(game)) * each)


def can_warm(game: Subsystems) -> bool:
    return bool(game.state.beasts.nest) and game.state.beasts.warming is None


@feature.command(WarmEgg)
def warm(game: Subsystems, command: WarmEgg) -> None:
    state = game.state.beasts
    if state.warming:
        raise Refused("beasts.refused.one_egg")
    if command.beast not in state.nest:
        raise Refused("beasts.refused.no_such_egg", id=excerpt(command.beast, 80))
    state.nest.remove(command.beast)
    state.warming = command.beast
    game.world.agenda.set("hatch", game.now + warm_time(game))


@feature.timer("hatch", subjects=lambda game: ("",) if game.state.beasts.warming else ())
def _hatch(game: Subsystems, _: str) -> None:
    state, minutes = game.state.beasts, gift_minutes(game)
    assert state.warming
    beast, state.warming = state.warming, None
    state.hatched[beast] = Beast(game.now)
    pay(game.fate, Bounty(insight=minutes, training=minutes), Terms())
    game.world.report(BeastHatched(beast, minutes))
    _fill(game)


@feature.reaction(Opened)
def _lay_first_eggs(game: Subsystems, opened: Opened) -> None:
    if opened.opening in ("beasts", "celestial_eggs"):
        _fill(game)


@feature.opener
def _fill(game: Subsystems) -> None:
    state, opened = game.state.beasts, game.state.record.openings
    if "beasts" not in opened or state.warming:
        return
    while len(state.nest) < BEAST_RULES.eggs_in_nest:
        left = [
            each.id
            for each in SPECIES.values()
            if each.id not in (*state.hatched, *state.nest)
            and (not each.celestial or "celestial_eggs" in opened)
        ]
        if not left:
            return
        state.nest.append(game.world.chance.pick("beasts/eggs", left))


@feature.check
def _check(game: Subsystems) -> None:
    state = game.state.beasts
    eggs = [*state.nest, *([] if state.warming is None else [state.warming])]
    require_known(eggs, SPECIES, "beasts.nest")
    require(len({*eggs, *state.hatched}) == len(eggs) + len(state.hatched), "beasts.nest")
    require(state.warming is None or game.world.agenda.due("hatch"), "beasts.warming")

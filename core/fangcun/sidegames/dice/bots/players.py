"""The dice bots by name, and whole runs played by them."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from fangcun.kernel.chance import Chance
from fangcun.kernel.records import Command
from fangcun.kernel.world import World, WorldState
from fangcun.sidegames.dice.bots import plain
from fangcun.sidegames.dice.bots.builds import BUILDS, Build
from fangcun.sidegames.dice.bots.shopping import in_the_shop
from fangcun.sidegames.dice.bots.table import after_the_throw, choose_hand
from fangcun.sidegames.dice.content.records import CHARMS, RIVALS, STAKES
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.features import FEATURES
from fangcun.sidegames.dice.rules.legal_moves import legal_moves
from fangcun.sidegames.dice.rules.state import DiceState, Records, Run, StartRecord
from fangcun.sidegames.side_game import Bot

Player = Callable[[Run, Chance], list[moves.Move]]
"""Chooses the next moves of a run, such as a sale and the purchase that it makes room for.

The `Chance` is the bot's own, so it does not disturb the dice.
"""

_RULES = {kind: rule for feature in FEATURES for kind, rule in feature.commands.items()}


def at_random(run: Run, chance: Chance) -> list[moves.Move]:
    """Pick a kind of move and then a move, so that the many nudges do not crowd out the one way to score."""
    legal = legal_moves(run)
    kind = chance.pick("bot", list(dict.fromkeys(map(type, legal))))
    return [chance.pick("bot", [move for move in legal if type(move) is kind])]


def sensibly(build: Build, run: Run, _: Chance) -> list[moves.Move]:
    if run.phase == "shop":
        return in_the_shop(run, build)
    if run.level.throw:
        return [after_the_throw(run, build)]
    return [*([] if run.level.locked else choose_hand(run, build)), moves.DiceThrow()]


PLAYERS: dict[str, Player] = {
    "random": at_random,
    "plain": lambda run, _: [plain.next_move(run)],
    "sensible": partial(sensibly, Build()),
    "honest": partial(sensibly, Build(nudges=False)),
    **{name: partial(sensibly, build) for name, build in BUILDS.items()},
}


def as_bot(player: Player) -> Bot[DiceState]:
    """A bot that plays one run with the plain starting die, which is always unlocked."""

    def commands(state: DiceState, seed: int) -> Iterator[Command]:
        chance = Chance(seed)
        yield moves.DiceStart("d6", str(seed))
        while state.run and state.run.underway:
            yield from player(state.run, chance)

    return commands


@dataclass
class Results:
    runs: int = 0
    wins: int = 0
    losses: Counter[int] = field(default_factory=Counter)
    """How many runs were lost at each level."""
    charms: Counter[str] = field(default_factory=Counter)
    """How many runs were won holding each charm."""
    throws: Counter[str] = field(default_factory=Counter)
    """How many throws of each kind the won runs made."""

    @property
    def win_rate(self) -> float:
        return self.wins / self.runs


def veteran(start: str) -> Records:
    """Records that unlock everything."""
    return Records(
        {start: StartRecord(999, 999, 999)},
        clean_wins=1,
        best_stake=len(STAKES),
        long_runs=999,
        charms=dict.fromkeys(CHARMS, 0),
        rivals=dict.fromkeys(RIVALS, 1),
    )


def play_runs(
    player: Player,
    start: str,
    runs: int,
    seed: int,
    on_progress: Callable[[int], None] = lambda _: None,
    stake: int = 1,
) -> Results:
    """Play whole runs through the game's own commands, with no sect, no perk and everything unlocked."""
    context = DiceContext(World(WorldState(Chance(seed))), DiceState(records=veteran(start)))
    results, chance = Results(), Chance(seed)
    while results.runs < runs:
        _RULES[moves.DiceStart](context, moves.DiceStart(start, stake=stake))
        run = context.state.run
        assert run
        while run.underway:
            for move in player(run, chance):
                _RULES[type(move)](context, move)
        context.world.reported.clear()
        results.runs += 1
        if run.won:
            results.wins += 1
            results.charms.update(run.charms)
            results.throws.update({str(kind): count for kind, count in run.tally.items()})
        else:
            results.losses[run.level.number] += 1
        on_progress(results.runs)
    return results

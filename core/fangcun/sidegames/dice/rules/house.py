"""The house: everything but the dice that decides what a throw scores in one level."""

import functools
from typing import NamedTuple, get_args

from fangcun.sidegames.dice.content.effects import Effect, Per, ReadingBend
from fangcun.sidegames.dice.content.records import CALLS, UPGRADES, CallId
from fangcun.sidegames.dice.rules.bends import at_table, rival_of, sources
from fangcun.sidegames.dice.rules.conditions import CALLED, FIELD
from fangcun.sidegames.dice.rules.faces import HAND_SIZE, ONE
from fangcun.sidegames.dice.rules.levels import target
from fangcun.sidegames.dice.rules.reading import Lens, Reading
from fangcun.sidegames.dice.rules.state import Run

CALL_IDS: tuple[CallId, ...] = get_args(CallId)
_READING_BENDS = frozenset(get_args(ReadingBend))


class Term(NamedTuple):
    """A bonus, with its amounts worked out for this level."""

    source: str
    """The message key of its name."""
    field: int
    """The bits of its condition."""
    points: int
    mult: int
    times: int
    chips: int


class House(NamedTuple):
    """The default is a bare table, where only the dice count."""

    terms: tuple[Term, ...] = ()
    lens: Lens = frozenset()
    hits: frozenset[int] = frozenset()
    """The totals that count as the called number."""
    two_dice: bool = False
    cap: int | None = None

    def heeded(self) -> int:
        """The conditions that can change a score."""
        return functools.reduce(int.__or__, [term.field for term in self.terms], CALLED)

    def is_hit(self, reading: Reading) -> bool:
        return reading.total in self.hits or (self.two_dice and not self.hits.isdisjoint(reading.twos))


def house_of(run: Run) -> House:
    bends, call = at_table(run), run.level.call
    terms = [call_term(run, each) for each in CALL_IDS] + _KEYWORD_TERMS
    for source, effect in sources(tuple(run.charms), run.perk, rival_of(run)).items():
        if effect.when:
            terms.append(_term(source, effect, times_paid(run, effect)))
    return House(
        tuple(terms),
        frozenset(each for each in bends.items() if each[0] in _READING_BENDS),
        frozenset(() if call is None else range(call - bends["near"], call + bends["near"] + 1)),
        bends["two_dice"] > 0,
        -(-target(run) * bends["cap"] // 100) if bends["cap"] else None,
    )


def call_term(run: Run, call: CallId) -> Term:
    bends = at_table(run)
    return _call_term(call, run.manuals.get(call, 0) + bends["study"], f"mute_{call}" in bends)


@functools.lru_cache(maxsize=256)
def _call_term(call: CallId, manuals: int, muted: bool) -> Term:
    row = CALLS[call]
    if muted:
        return Term(f"dice_call.{call}", FIELD[call], 0, 0, ONE, 0)
    points, mult = row.points + manuals * row.manual_points, row.mult + manuals * row.manual_mult
    return Term(f"dice_call.{call}", FIELD[call], points, mult, ONE, row.chips)


def times_paid(run: Run, effect: Effect) -> int:
    """How many times over a bonus pays in this level."""
    return _count(run, effect.per) // effect.every if effect.per else 1


def _count(run: Run, per: Per) -> int:
    match per:
        case "chips":
            return run.chips if run.phase == "shop" else run.level.chips_in
        case "suspicion":
            return run.suspicion if run.phase == "shop" else run.level.suspicion_in
        case "spare_dice":
            return max(0, len(run.dice) - HAND_SIZE)
        case "upgrades":
            return sum(die.upgrades for die in run.dice)
        case "rival":
            return rival_of(run) is not None
        case _:
            return run.tally.get(per, 0)


def _term(source: str, effect: Effect, count: int) -> Term:
    assert effect.when, "only a bonus has a term"
    times = ONE + (effect.times - ONE) * count
    return Term(source, FIELD[effect.when], effect.points * count, effect.mult * count, times, effect.chips)


_KEYWORD_TERMS = [_term(f"dice_upgrade.{row.id}", row, 1) for row in UPGRADES.values() if row.when]

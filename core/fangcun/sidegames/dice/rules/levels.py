"""The ladder of levels: targets, throws and pay, as the run's effects bend them."""

from typing import NamedTuple

from fangcun.sidegames.dice.content.records import RULES, LevelRow
from fangcun.sidegames.dice.rules.bends import at_table, between_levels
from fangcun.sidegames.dice.rules.state import THROWS, Run

LAST_LEVEL = len(RULES.levels)


class Pay(NamedTuple):
    base: int
    for_throws: int
    extra: int


def level_row(number: int) -> LevelRow:
    if number <= LAST_LEVEL:
        return RULES.levels[number - 1]
    last, beyond = RULES.levels[-1], number - LAST_LEVEL
    growth, scale = (100 + RULES.endless_growth_percent) ** beyond, 100**beyond
    return LevelRow(
        target=last.target * growth // scale,
        old_target=last.old_target * growth // scale,
        base=last.base,
        room="endless",
    )


def target(run: Run) -> int:
    row = level_row(run.level.number)
    return (row.target if run.stake else row.old_target) * (100 + at_table(run)["target"]) // 100


def points_needed(run: Run) -> int:
    return target(run) - sum(run.level.scores)


def throws_allowed(run: Run) -> int:
    return THROWS + at_table(run)["throws"]


def throws_left(run: Run) -> int:
    """The throws that are not scored yet, including one that lies on the table."""
    return throws_allowed(run) - len(run.level.scores)


def pay(run: Run) -> Pay:
    """What the level pays if it is cleared now."""
    bends = between_levels(run)
    interest = min(bends["interest"], run.chips // RULES.interest_per)
    for_throws = throws_left(run) * RULES.chips_per_unused_throw
    return Pay(level_row(run.level.number).base, for_throws, bends["income"] + interest)

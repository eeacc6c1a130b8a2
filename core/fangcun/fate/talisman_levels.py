"""The levels through which copies raise a talisman, whether or not it belongs to a set."""

import bisect
from decimal import Decimal
from typing import Literal, Protocol

import msgspec

from fangcun.content.fate.fate import TALISMAN_RULES
from fangcun.fate.fate import Fate
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.income import income_for


class Copies(Protocol):
    copies: int


class DrawnTalisman(msgspec.Struct):
    talisman: str
    grade: int
    rarity: int
    level: int = 1
    result: Literal["new", "merged", "raised", "spare"] = "new"
    qi: Decimal = ZERO
    """The qi paid instead, if the talisman was already at its last level."""
    copies: int = 1
    needed: int = 0
    """The copies that it then had, and those that its next level needed."""


def level(owned: Copies) -> int:
    return bisect.bisect_right(TALISMAN_RULES.copies, owned.copies)


def level_strength(owned: Copies) -> Decimal:
    return ONE + TALISMAN_RULES.level_strength * (level(owned) - 1)


def copies_for_next_level(owned: Copies) -> int | None:
    """The total copies that the next level needs, or None at the last level."""
    return next((copies for copies in TALISMAN_RULES.copies if copies > owned.copies), None)


def merge(fate: Fate, owned: Copies, drawn: DrawnTalisman) -> None:
    """Add a duplicate to its talisman, and write in `drawn` what came of it."""
    needed = copies_for_next_level(owned)
    if needed is None:
        minutes = TALISMAN_RULES.spare_minutes * (drawn.grade + 1)
        drawn.result, drawn.qi = "spare", income_for(fate.sect, minutes)
        fate.sect.add_qi(drawn.qi)
    else:
        owned.copies += 1
        drawn.copies, drawn.needed = owned.copies, needed
        drawn.result = "raised" if owned.copies == needed else "merged"
    drawn.level = level(owned)

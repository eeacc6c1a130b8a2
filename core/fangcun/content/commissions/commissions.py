"""The kinds of commission. Each is a subject to pick, and conditions over a closed set of measures."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.fate.fate import Bounty
from fangcun.content.halls.halls import Element
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

RecipeMeasure = Literal[
    "making", "supplied", "stopped", "output", "balanced", "unused", "scrap_left", "no_scrap", "variety",
    "rotation", "basics", "array_first",
]  # fmt: skip
LayoutMeasure = Literal[
    "summit", "beside", "apart", "no_porter", "cluster", "cycle", "mixed_terrace", "fine_terrace", "ringed",
    "climb", "school_together", "peace", "hub", "humble",
]  # fmt: skip
DutyMeasure = Literal["crew", "suited", "mixed_crew", "lookouts", "day_off", "hermits", "roots_at_study"]
MeasureId = RecipeMeasure | LayoutMeasure | DutyMeasure

About = Literal[
    "sect", "hall", "neighbours", "strangers", "terrace", "mountain", "unmade_good", "other_way", "two_idle",
    "scrap_user", "running_recipe", "chain", "used_good", "scrap",
]  # fmt: skip
"""What a commission names. game/commissions/subjects.py lists the candidates for each."""


class Condition(Record):
    measure: MeasureId
    need: int = 1
    """How many, for a measure that counts."""
    more: int = 0
    times: Decimal = Decimal(0)
    """With either of these, the need is so many `more` than the reading at posting, or so many `times` it."""
    element: Element | None = None
    other: bool = False
    """True if it is about the subject's second hall and recipe."""

    @property
    def is_scaled(self) -> bool:
        return bool(self.more or self.times)


class Kind(Row):
    client: Text
    line: Text
    thanks: Text
    family: Literal["goods", "recipes", "layout", "duties"]
    """Goods are counted as they are made. The other families count the time for which the conditions hold."""
    about: About
    conditions: Annotated[list[Condition], Meta(min_length=1, max_length=3)]
    hours: Decimal
    """How long the conditions must hold, or how long the goods would take."""
    grade: Annotated[int, Meta(ge=1, le=3)]


class Grade(Record):
    after: int
    """How many commissions must be done before kinds of this grade are posted."""
    percent: int
    """Its share of the realm's `clock_minutes`."""


class CommissionRules(Record):
    next_hours: int
    swap_hours: int
    clock_minutes: list[int]
    """For each realm, the minutes of insight and of everyone's training that a commission pays."""
    extras: list[Bounty]
    """For each realm, what it pays besides."""
    grades: list[Grade]


KINDS = table("commission", Kind)
COMMISSION_RULES = constants("commission_rules", CommissionRules)

for _kind in KINDS.values():
    if (_kind.family == "goods") != (_kind.conditions[0].measure == "making"):
        raise ValueError(f"commission {_kind.id}: it starts with `making` if, and only if, it counts goods")
    if sum(each.is_scaled for each in _kind.conditions) > 1:
        raise ValueError(f"commission {_kind.id}: only one of its conditions may have `more` or `times`")

"""The trials, the closed set of counts that their laws are made of, and the plans that are fitted to them."""

import functools
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from fangcun.content.common.stats import STATS, Effect
from fangcun.content.decrees.decrees import DECREES, Decree
from fangcun.content.fate.fate import Bounty
from fangcun.content.halls.halls import Element
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

PlanCount = Literal[
    "neighbour",
    "only_neighbour",
    "rival",
    "mother_and_child",
    "next_tier",
    "peer",
    "customer_next_door",
    "supplier_above",
    "step_to_supplier",
    "tier",
    "second_recipe",
    "unstaffed",
    "worker_at_the_foot",
    "onlooker",
    "master",
    "dreaming_neighbour",
    "scholar",
    "unwatched",
    "decree",
]
FlowCount = Literal["fellow_faster", "crafting", "ingredient_next_door"]
"""These depend on what is really being made, so a law may let them change only qi."""
Count = PlanCount | FlowCount
"""What a law can count at a hall. game/trials/counts.py does the counting."""

JOINER = "+"
"""Stands between the ids of a trial and a decree, in the id of the trial that combines them."""


class Clause(Record):
    """A hall's `stat` is multiplied by `value` once for each `per` that is counted there."""

    per: Count
    value: Decimal
    stat: str = "qi"


class Trial(Row):
    lore: Text
    hint: Text
    day: int
    """About how many days after the first trial it opens."""
    mountain: Annotated[int, Meta(ge=1, le=4)]
    clauses: list[Clause]
    reward: Effect
    """What the sect gains for ever from each grade."""
    effects: list[Effect] = []
    """The part of its law that holds everywhere."""


class Plan(Record):
    """All that a player decides in a pocket world, apart from what to buy."""

    plots: dict[str, str]
    recipes: dict[str, list[str]]
    posts: dict[Element, str]
    """The hall or other duty of the disciple with each root."""


class TrialRules(Record):
    halls: list[str]
    realm: int
    mechanisms: list[str]
    effects: list[Effect]
    air: Decimal
    air_by_offset: Decimal
    goal: Decimal
    usual_days: int
    rounds: list[tuple[int, int]]
    model_level: int
    model_rank: int
    days_after_heaven: int
    days_early: int
    days_late: int
    combined_every_days: int
    combined_prize: Bounty
    decree_qi: Decimal


class Fit(Record):
    usual: list[Plan]
    """For each mountain, the best plan found where there is no law. Every pocket world starts with it."""
    grades: dict[str, tuple[Decimal, Decimal]]
    """For each trial, the harmony that its second and third grades ask for."""


class CombinedFit(Record):
    grades: dict[str, tuple[Decimal, Decimal]]
    """The same for each trial and decree that make a good puzzle together. No other pair ever opens."""


class Pace(NamedTuple):
    usual_days: float
    fitted_days: float
    fitted_harmony: float


class Paces(Record):
    played: dict[str, Pace]
    """How long each trial took when it was fitted. Only the page's estimate reads this."""


class Law(Record):
    """All that the rules need of a trial, whether it is a row alone or a row with a decree."""

    id: str
    trial: Trial
    decree: Decree | None = None

    @property
    def clauses(self) -> list[Clause]:
        decreed = [Clause(per="decree", value=TRIAL_RULES.decree_qi)] if self.decree else []
        return self.trial.clauses + decreed

    @property
    def grades(self) -> tuple[Decimal, Decimal]:
        return (COMBINED if self.decree else FIT.grades)[self.id]

    @property
    def mountain(self) -> int:
        return self.trial.mountain

    @property
    def usual(self) -> Plan:
        return FIT.usual[self.mountain - 1]


TRIALS = table("trial", Trial)
TRIAL_RULES = constants("trial_rules", TrialRules)
FIT = constants("trial_fit", Fit)
COMBINED = constants("combined_trials", CombinedFit).grades
PACES = constants("trial_paces", Paces).played
TRIAL_IDS = frozenset([*TRIALS, *COMBINED])


@functools.cache
def law_of(trial: str) -> Law:
    row, _, decree = trial.partition(JOINER)
    return Law(id=trial, trial=TRIALS[row], decree=DECREES[decree] if decree else None)


for _trial in TRIALS.values():
    for _clause in _trial.clauses:
        if STATS[_clause.stat].subject not in ("hall", "recipe") or STATS[_clause.stat].kind != "factor":
            raise ValueError(f"trial {_trial.id}: a clause multiplies a stat of halls or recipes")
        if _clause.stat == "qi" and _clause.value <= 0:
            raise ValueError(f"trial {_trial.id}: no law may stop a hall's qi, or a trial could be failed")
        if _clause.per in get_args(FlowCount) and _clause.stat != "qi":
            raise ValueError(f"trial {_trial.id}: {_clause.per} may change only qi")

"""The quirks with which candidates come to the gate."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.common.stats import Effect
from fangcun.content.fate.fate import Bounty
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

Knack = Literal["training", "study", "work", "travel"]
PostCondition = Literal[
    "work", "study", "seclusion", "expedition", "gathering", "crafting", "own_element", "other_element",
    "fire", "water", "alchemy", "sword",
]  # fmt: skip
"""A duty, or work in a hall of some kind, element or school."""
LifeCondition = Literal["friend", "like_friend", "unlike_friend", "alone", "heir", "humble", "late"]


class Quirk(Row):
    about: Text
    knack: Knack
    """What it is good for. Auto-recruit can be told to prefer one."""
    when: PostCondition | LifeCondition
    effects: list[Effect] = []
    for_friend: list[Effect] = []
    """What the disciple to whom they are bonded gets, while the two share a post."""
    brings: Bounty | None = None
    """What they give the sect on joining. A quirk with a gift is rare."""


class CandidateRules(Record):
    rare_chance: Decimal
    humble_grade: int
    late_stage: int
    clock_percent: Annotated[list[int], Meta(min_length=5, max_length=5)]


CANDIDATES = constants("candidate_rules", CandidateRules)
QUIRKS = table("quirk", Quirk)
COMMON_QUIRKS = [each.id for each in QUIRKS.values() if not each.brings]
RARE_QUIRKS = [each.id for each in QUIRKS.values() if each.brings]

"""What disciples are made from: names, grades, stages, the personal tree, and the three founders."""

from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.halls.halls import Element
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Founder(Record):
    element: Element
    hall: str
    talent: Decimal
    hair: int
    hair_colour: int
    robe: int


class Roster(Record):
    founders: list[Founder]
    seats: int
    talent_percent: tuple[int, int]
    honour_roll: int


class Duties(Record):
    places: int
    work: Decimal
    stage_work: Decimal
    suited: Decimal
    craft: Decimal
    study_most: Decimal
    study_half: Decimal
    seclusion: Decimal


class Breakthroughs(Record):
    after_failure: Decimal
    rest_minutes: int
    tree_points: int


class Roots(Record):
    items: dict[Element, str]
    minutes: list[int]
    suited: Decimal
    effects: list[Effect]


class MoodAndBonds(Record):
    every_hours: int
    mood_step: int
    mood_from_pat: int
    mood_from_success: int
    mood_from_work: int
    mood_effects: list[Effect]
    strongest_bond: int
    bond_effects: list[Effect]


class Pats(Record):
    factor: Decimal
    seconds: int


class Grade(Row):
    about: Text
    price_seconds: int
    effects: list[Effect] = []


class Stage(Row):
    ends_at: Decimal
    """In percent of the whole training."""
    chance: Decimal
    bonus_minutes: int


class TreeNode(Row):
    branch: str
    effect: Effect


FAMILY_NAMES = table("family_name", Row)
GIVEN_NAMES = table("given_name", Row)
ROSTER = constants("roster", Roster)
FOUNDER_IDS = range(1, len(ROSTER.founders) + 1)
DUTIES = constants("duties", Duties)
BREAKTHROUGHS = constants("breakthroughs", Breakthroughs)
ROOTS = constants("roots", Roots)
MOOD_AND_BONDS = constants("mood_and_bonds", MoodAndBonds)
PATS = constants("pats", Pats)
GRADES = list(table("grade", Grade).values())
STAGES = list(table("stage", Stage).values())
MOODS = list(table("mood", Row).values())
BRANCHES = table("branch", Row)
TREE = table("tree_node", TreeNode)
BRANCH_NODES = {branch: [node for node in TREE.values() if node.branch == branch] for branch in BRANCHES}
"""The nodes of each branch in order. Each needs the one before it."""

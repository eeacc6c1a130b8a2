"""What the save holds of the sect."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, field

from fangcun.content.halls.halls import RANKS, Element, RealmNumber
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Count, State
from fangcun.kernel.stock import Stock

MAX_LEVEL = 1_000_000
"""No rule caps a level, an echo or a heaven. This only keeps an edited save within the game's numbers."""

Level = Annotated[int, Meta(ge=0, le=MAX_LEVEL)]
Rank = Annotated[int, Meta(ge=0, le=RANKS)]
GradeNumber = Annotated[int, Meta(ge=0, le=4)]
Duty = Literal["work", "study", "seclusion", "expedition"]
Mark = Literal["dry", "saving"]
Priority = Literal["first", "normal", "last"]


class HallState(State, omit_defaults=True):
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
    plot: str
    recipes: list[str]
    nodes: dict[str, Rank] = {}
    """By line."""
    array: Priority | None = None
    """Its teleport array's claim on scarce goods; None without an array."""
    orders: dict[str, Decimal] = {}
    """Recipes, with their shares of its time, that automation runs in place of `recipes`."""


class Practice(State, omit_defaults=True):
    """How much one recipe has been run."""

    batches: Stock = field(default_factory=Stock)
    milestones: Annotated[int, Meta(ge=0, le=100)] = 0
    scrapped: Decimal = ZERO
    """The batches whose by-product has been paid."""


class Earmark(State):
    """An item that the goal chain counts on. Other recipes get only what is made beyond its quotas."""

    floor: Decimal
    """Its floor is no higher than this, so that saving up for something else cannot stall the chain."""
    claim: Decimal
    """How much other stewards must leave for the chain."""


class Look(State):
    hair: Count
    hair_colour: Count
    robe: Count


class Name(State, omit_defaults=True):
    family: str
    given: str
    chosen: str | None = None
    """What the player calls them instead."""


class Legacy(State):
    giver: Name
    node: str


class Disciple(State, omit_defaults=True):
    id: Count
    name: Name
    look: Look
    element: Element
    talent: Decimal
    joined: Count
    duty: Duty
    hall: str | None = None
    """Where they work; None in any other duty."""
    grade: GradeNumber = 0
    training: Stock = field(default_factory=Stock)
    """In percent of all nine stages. It goes on growing while a breakthrough waits."""
    stage: Annotated[int, Meta(ge=0, le=9)] = 0
    """How many stages are behind them. At nine they may ascend."""
    ready: bool = False
    """For a breakthrough."""
    failures: Level = 0
    rests_until: Count = 0
    nodes: list[str] = []
    root: Rank = 0
    mood: Annotated[int, Meta(ge=0, le=1000)] = 0
    partner: int | None = None
    bond: Annotated[int, Meta(ge=0, le=100)] = 0
    legacy: Legacy | None = None
    favourite: bool = False


class Honoured(State):
    """One who ascended."""

    id: Count
    name: Name
    look: Look
    element: Element
    grade: GradeNumber
    joined: Count
    left: Count


class HeldPost(State):
    """What an echo does at a post until successors do as much: see sect/disciples/held_posts.py."""

    who: Honoured
    work: Decimal
    """Before the bonuses of the hall to its staff. At study, it is counted in plain students."""
    craft: Decimal
    colleagues: list[int]
    """Those who served there before the echo did. They add to it; anyone else is a successor."""


class SectState(State):
    realm: RealmNumber = 1
    heaven: Level = 0
    entered: list[Count] = []
    """When each realm after the first was entered."""
    gate_open: bool = False
    echoes: Annotated[int, Meta(ge=0, le=10 * MAX_LEVEL)] = 0
    qi: Stock = field(default_factory=Stock)
    cultivation: Stock = field(default_factory=Stock)
    insight: Stock = field(default_factory=Stock)
    peak_income: Decimal = ZERO
    halls: dict[str, HallState] = {}
    """Only those that are built."""
    items: dict[str, Stock] = {}
    marks: dict[str, Mark] = {}
    """Items that recipes may not draw from the storehouse: see sect/production/supply.py."""
    kept: dict[str, Decimal] = {}
    """How much of an item recipes must leave in the storehouse."""
    earmarks: dict[str, Earmark] = {}
    quotas: dict[str, Decimal] = {}
    """By recipe: the part of its order that is run for the goal chain, as a share of its hall's time."""
    practice: dict[str, Practice] = {}
    """By recipe."""
    disciples: list[Disciple] = []
    last_disciple: Count = 0
    legacies: list[Legacy] = []
    """Waiting for the next recruits."""
    honour_roll: list[Honoured] = []
    """The founders and the latest others, oldest first."""
    held_posts: dict[str, HeldPost] = {}
    """By hall, or "study"."""
    doctrine: dict[str, Rank] = {}
    """By line."""
    endless: dict[str, Level] = {}
    lessons: list[str] = []
    """The learning queue, of techniques."""

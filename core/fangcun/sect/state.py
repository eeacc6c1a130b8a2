"""What the save holds of the sect."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, field

from fangcun.content.companions.companions import CLOSENESS
from fangcun.content.halls.halls import RANKS, Element, RealmNumber
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Count, State
from fangcun.kernel.stock import Stock

MAX_LEVEL = 1_000_000
"""No rule caps levels, echoes or heavens.

This limit only keeps an edited save within the range of the numbers.
"""

Level = Annotated[int, Meta(ge=0, le=MAX_LEVEL)]
Rank = Annotated[int, Meta(ge=0, le=RANKS)]
GradeNumber = Annotated[int, Meta(ge=0, le=4)]
Duty = Literal["work", "study", "seclusion", "expedition"]
Mark = Literal["dry", "saving"]
Priority = Literal["first", "normal", "last"]
MemoryKind = Literal["stage", "setback", "set_out", "encounter", "friend", "renamed", "root", "farewell"]


class HallState(State, omit_defaults=True):
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
    plot: str
    recipes: list[str]
    nodes: dict[str, Rank] = {}
    """The rank bought in each line of nodes."""
    array: Priority | None = None
    """The priority with which its teleport array draws on scarce goods, or None if it has no array."""
    orders: dict[str, Decimal] = {}
    """Recipes, with their shares of its time, that automation runs in place of `recipes`."""


class Practice(State, omit_defaults=True):
    """How much one recipe has been run."""

    batches: Stock = field(default_factory=Stock)
    milestones: Annotated[int, Meta(ge=0, le=100)] = 0
    scrapped: Decimal = ZERO
    """The batches whose by-product has been paid."""


class Earmark(State):
    """An item that the goal chain has reserved.

    Other recipes get only what is made beyond the chain's quotas.
    """

    floor: Decimal
    """A cap on the item's floor, so that saving up for something else cannot stall the chain."""
    claim: Decimal
    """How much other stewards must leave for the chain."""


class Outfit(State, omit_defaults=True):
    """The ids of the keepsakes that a companion wears."""

    head: str | None = None
    robe: str | None = None
    back: str | None = None


class Look(State, omit_defaults=True):
    hair: Count
    hair_colour: Count
    robe: Count
    outfit: Outfit | None = None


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
    """Their progress, in percent of all nine stages. It keeps growing while a breakthrough waits."""
    stage: Annotated[int, Meta(ge=0, le=9)] = 0
    """How many stages are behind them. At nine they may ascend."""
    ready: bool = False
    """True if they can try a breakthrough now."""
    failures: Level = 0
    rests_until: Count = 0
    nodes: list[str] = []
    root: Rank = 0
    mood: Annotated[int, Meta(ge=0, le=1000)] = 0
    partner: int | None = None
    bond: Annotated[int, Meta(ge=0, le=100)] = 0
    legacy: Legacy | None = None
    favourite: bool = False
    quirk: str | None = None


class Candidate(State, omit_defaults=True):
    """Someone who waits at the gate: see sect/disciples/candidates.py."""

    id: Count
    name: Name
    look: Look
    element: Element
    quirk: str
    promised: bool = False
    """True if the next seat is kept for them."""


class Honoured(State):
    """A disciple who has ascended, as the roll of honour remembers them."""

    id: Count
    name: Name
    look: Look
    element: Element
    grade: GradeNumber
    joined: Count
    left: Count
    starred: bool = False
    """True if they were a favourite when they ascended."""


class Memory(State, omit_defaults=True):
    """Something that happened to a companion: see game/companions/memories.py."""

    kind: MemoryKind
    at: Count
    subject: str = ""
    """The id of the stage or the encounter."""
    other: Name | None = None


class Companion(State, omit_defaults=True):
    """A disciple who stays for ever. Their name and look are in the roster, or on the roll of honour."""

    id: Count
    since: Count
    head_start: Count
    """The affection that was already saved up at `since`: see sect/companions/affection.py."""
    collected: Count = 0
    discoveries: Count = 0
    """The affection that finding out their tastes has added."""
    level: Annotated[int, Meta(ge=0, le=len(CLOSENESS))] = 0
    tastes: dict[str, Count] = {}
    """When they were first given each gift, and each kind of touch."""
    scenes: list[Count] = []
    """When each of their scenes was first seen. Scenes are seen in order."""
    memories: list[Memory] = []


class HeldPost(State):
    """What an echo does at a post until successors do as much: see sect/disciples/held_posts.py."""

    who: Honoured
    work: Decimal
    """The work that the echo does, before the hall's bonus to its staff.

    At study it is counted in students with no bonus.
    """
    craft: Decimal
    colleagues: list[int]
    """The disciples who served there before the echo did. They add to its work; anyone else replaces it."""


class Good(State):
    item: str
    count: Decimal
    made: Stock
    """How much has been made since it was asked for."""
    unraised: Decimal | None = None
    """The count without its raise, while it has one."""


class Offering(State):
    """What a heaven asks to have made: see sect/heavens/offering.py."""

    heaven: Level
    asked: Count
    goods: list[Good]


class HeavenState(State, omit_defaults=True):
    risen: Count = 0
    """When the last ceremony was held."""
    promised: Level = 0
    """The heaven that a sect was on its way to when format 1 last saved it.

    Heavens up to that one take the echoes that they took then, and those below it ask for no offering.
    """
    offering: Offering | None = None
    read: list[Count] = []
    """When each chapter of the tale was first read. They are read in order."""
    chapter_waits: bool = False


class DecreeState(State, omit_defaults=True):
    kept: dict[str, Count] = {}
    """When each was kept."""
    offered: list[str] = []
    passed: list[str] = []
    """Those that were offered and not kept, in the order in which they come round again."""
    combinations: dict[str, Count] = {}
    """When each was found."""


class Windfall(State):
    """What prizes added to the two clocks on one day in one realm, in milliseconds of each."""

    day: Count
    realm: RealmNumber
    insight: Count = 0
    training: Count = 0
    visitors: Count = 0
    """The part of those two together that visitors paid."""
    commissions: Count = 0
    """The part of each that commissions paid."""


class SectState(State):
    realm: RealmNumber = 1
    heaven: Level = 0
    entered: list[Count] = []
    """When each realm after the first was entered."""
    gate_open: bool = False
    heavens: HeavenState = field(default_factory=HeavenState)
    decrees: DecreeState = field(default_factory=DecreeState)
    echoes: Annotated[int, Meta(ge=0, le=10 * MAX_LEVEL)] = 0
    qi: Stock = field(default_factory=Stock)
    cultivation: Stock = field(default_factory=Stock)
    insight: Stock = field(default_factory=Stock)
    peak_income: Decimal = ZERO
    windfalls: list[Windfall] = []
    """Of the last few days that had any, oldest first."""
    halls: dict[str, HallState] = {}
    """The halls that are built, by id."""
    items: dict[str, Stock] = {}
    marks: dict[str, Mark] = {}
    """Items that recipes may not draw from the storehouse: see sect/production/supply.py."""
    kept: dict[str, Decimal] = {}
    """How much of an item recipes must leave in the storehouse."""
    earmarks: dict[str, Earmark] = {}
    quotas: dict[str, Decimal] = {}
    """For each recipe, the share of its hall's time that is run for the goal chain."""
    practice: dict[str, Practice] = {}
    """How much each recipe has been run, by recipe id."""
    disciples: list[Disciple] = []
    last_disciple: Count = 0
    candidates: list[Candidate] = []
    last_candidate: Count = 0
    legacies: list[Legacy] = []
    """Legacies that no heir took. The next recruits inherit them."""
    honour_roll: list[Honoured] = []
    """The companions, anyone named or starred, and the latest others, oldest first."""
    companions: list[Companion] = []
    held_posts: dict[str, HeldPost] = {}
    """The posts that echoes hold, keyed by a hall's id or "study"."""
    doctrine: dict[str, Rank] = {}
    """The rank reached in each line of techniques."""
    endless: dict[str, Level] = {}
    lessons: list[str] = []
    """The ids of the techniques in the learning queue."""

"""The saved state of the luck systems."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, field

from fangcun.content.fate.fate import FIRST_DESTINATION
from fangcun.content.fate.pieces import PieceKind
from fangcun.fate.sets.state import SetsState
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Count, State
from fangcun.sect.state import Duty, Name

UpToFive = Annotated[int, Meta(ge=0, le=5)]
AffixGradeNumber = Annotated[int, Meta(ge=0, le=4)]
WinningKind = Literal[
    "qi", "insight", "training", "goods", "surge", "mood", "tokens", "chest", "blessing", "technique"
]
Ending = Literal["plain", "waiting", "safe", "won", "lost"]


class Winning(State):
    """One thing that a prize really paid. Training and a surge are in milliseconds."""

    kind: WinningKind
    amount: Decimal
    subject: str = ""
    """The id of the item, chest tier, blessing or technique."""


class OwnedTalisman(State):
    copies: Annotated[int, Meta(ge=1, le=2**53)] = 1
    ink: UpToFive = 0
    """How often it was strengthened with items."""


class Stake(State):
    """The bonus of a breakthrough, waiting to be banked or rolled for."""

    id: Count
    name: Name
    stage: Annotated[int, Meta(ge=0, le=9)]
    bonus: Decimal
    wins: Annotated[int, Meta(ge=0, le=4)] = 0


class Crit(State):
    """One of the latest gathering crits."""

    at: Count
    item: str
    grade: UpToFive
    extra: Decimal


class Trip(State):
    """An expedition under way, and the post to come back to."""

    left: Count
    duty: Duty
    hall: str | None = None
    destination: str = FIRST_DESTINATION.id
    haul: list[Winning] = []
    """The destination's sure prize, as it was shown when they left."""


class Tale(State):
    """What one expedition met."""

    id: Count
    disciple: Count
    name: Name
    event: str
    at: Count
    ending: Ending
    winnings: list[Winning] = []
    destination: str = FIRST_DESTINATION.id
    haul: list[Winning] = []
    """What the destination's sure prize paid."""


class AffixRoll(State):
    affix: str
    grade: AffixGradeNumber


class Piece(State, omit_defaults=True):
    """A pill or an artifact."""

    id: Count
    form: str
    affixes: list[AffixRoll]
    materials: dict[str, Decimal]
    locked: bool = False
    wearer: int | None = None
    offer: list[AffixRoll] | None = None
    """The result of a consecration, until the player keeps it or the old affixes."""


class EchoedGift(State):
    """What artifacts gave the sect in one stat when a wearer ascended: see fate/echoed_artifacts.py."""

    stat: str
    scope: str
    value: Decimal
    power: Decimal
    """The power of artifacts at that time. The gift grows when that power does, like a worn artifact."""


class Firing(State):
    """A batch in the furnace."""

    form: str
    started: Count
    materials: dict[str, Decimal]


class Sieve(State):
    """The player's filter for pills or artifacts.

    A piece passes if it has at least `least_affixes` affixes, and one of those in `wanted` is of
    `least_grade` or better.
    """

    least_grade: AffixGradeNumber = 0
    least_affixes: Annotated[int, Meta(ge=1, le=4)] = 1
    wanted: Annotated[list[str], Meta(max_length=200)] = []
    """The affixes to look for. An empty list accepts any."""
    salvage_on_arrival: bool = False


class Powers(State):
    """The stats that scale fate's bonuses.

    They are saved because, on loading, the bonuses are published before the sect has computed its stats.
    """

    talisman: Decimal = ONE
    pill: Decimal = ONE
    artifact: Decimal = ONE
    seat_share: Decimal = ONE


class FateState(State):
    serial: Count = 0
    """The last id given to a stake, tale or piece."""
    drawn: dict[str, dict[str, Count]] = {}
    """How often each outcome of each table came."""
    powers: Powers = field(default_factory=Powers)
    welcomed: bool = False
    spins: Count = 1
    blessings: dict[str, Decimal] = {}
    fractions: dict[str, Decimal] = {}
    """Parts of a token, or of a chest by its tier, that are not yet whole."""
    talismans: dict[str, OwnedTalisman] = {}
    equipped: list[str] = []
    dry_draws: dict[str, Count] = {}
    """For each talisman grade, the draws since one of that grade or better came."""
    sets: SetsState = field(default_factory=SetsState)
    crits: list[Crit] = []
    """The latest, oldest first."""
    stakes: list[Stake] = []
    unattended_rolls: UpToFive = 0
    trips: dict[str, Trip] = {}
    """By the number of the disciple, as text."""
    tales: list[Tale] = []
    """The latest, oldest first."""
    first_told: dict[str, Count] = {}
    """When each tale that belongs to a destination was first told."""
    firings: dict[PieceKind, Firing] = {}
    opened: dict[PieceKind, Count] = {}
    """The value of `serial` when each furnace was last opened. The player has not seen later pieces."""
    pieces: list[Piece] = []
    taken: list[Piece] = []
    """The pills now at work."""
    echoed_gifts: list[EchoedGift] = []
    sieves: dict[PieceKind, Sieve] = {}

"""What the save holds of the dice game: the run on the table, its chance, and the records."""

from typing import Annotated, Literal

from msgspec import Meta, field

from fangcun.kernel.chance import Chance
from fangcun.kernel.records import Count, State
from fangcun.sidegames.dice.content.effects import Tally
from fangcun.sidegames.dice.content.records import DICE, BlessingId, CallId, DieRow, Mark, UpgradeId
from fangcun.sidegames.dice.rules.faces import UNMARKED, Face, Hand, Shape, fresh

THROWS = 5
MOST_DICE = 5
MOST_BLESSINGS = 3
MOST_CHARMS = 4
SEEDS = 10**9

Phase = Literal["level", "shop", "won", "lost"]
LevelNumber = Annotated[int, Meta(ge=1, le=999)]


class Die(State):
    id: str
    values: list[Count]
    weights: list[Count]
    spent: Count
    upgrades: Count = 0
    marks: list[Mark] = []
    """The keyword of each face. It is empty until one is engraved."""

    @classmethod
    def of(cls, row: DieRow) -> "Die":
        shape = fresh(row)
        return cls(row.id, list(shape.values), list(shape.weights), row.price)

    @property
    def shape(self) -> Shape:
        marks = tuple(self.marks) or UNMARKED * len(self.values)
        return Shape(DICE[self.id].kind, tuple(self.values), tuple(self.weights), marks)


class Throw(State):
    """Dice that have been thrown and not yet scored."""

    faces: list[Count]
    """Which face of each die of the hand is up."""
    rolling: bool
    """While true, a die can be nudged."""


class Sleeved(State):
    """A spare die, thrown up the sleeve as a level begins."""

    slot: Count
    face: Count
    uses: Count


class Level(State):
    number: LevelNumber
    hand: list[Count]
    """Indices into the run's dice. It is empty in the shop, where buying and selling would shift them."""
    call: Count | None = None
    scores: list[Count] = []
    throw: Throw | None = None
    greedy: bool = False
    nudged: bool = False
    caught: bool = False
    sleeve: list[Sleeved] = []
    tally: dict[Tally, Count] = {}
    chips_in: Count = 0
    suspicion_in: Count = 0
    """With `chips_in`, what the player sat down with. Charms count these, and not the changing figures."""

    @property
    def locked(self) -> bool:
        return bool(self.scores or self.throw)


class Shop(State):
    """The wares on sale. None marks one that has been bought, so that the rest stay in their places."""

    dice: list[str | None] = []
    upgrades: list[UpgradeId | None] = []
    blessings: list[BlessingId | None] = []
    charms: list[str | None] = []
    manuals: list[CallId | None] = []
    rerolls: Count = 0
    shown: list[str] = []
    """Every ware that this shop has had on its shelves. A reroll brings none of them back."""


class Run(State):
    """One attempt at the ladder of levels. It holds nothing that is hidden from the player."""

    seed: Count
    start: str
    dice: list[Die]
    chips: Count
    suspicion: Annotated[int, Meta(ge=0, le=100)]
    level: Level
    """In the shop, the level to come."""
    phase: Phase = "level"
    shop: Shop = field(default_factory=Shop)
    blessings: list[BlessingId] = []
    nudges: Count = 0
    best_throw: Count = 0
    won: bool = False
    """It stays true through the endless levels."""
    stake: Count = 0
    """From 1. A run from a format 1 save has 0: it keeps its old targets and meets no rival."""
    daily: bool = False
    companion: Count | None = None
    perk: str | None = None
    """The temperament of that companion, unless the run allows no perk."""
    rivals: list[str] = []
    charms: list[str] = []
    charm_pool: list[str] = []
    """The charms that were unlocked when the run began."""
    offered: list[str] = []
    """Those that its shops have offered. None comes again until all the others have."""
    manuals: dict[CallId, Count] = {}
    tally: dict[Tally, Count] = {}
    """The throws of each kind in the levels cleared."""

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(die.shape for die in self.dice)

    @property
    def hand(self) -> Hand:
        return tuple(self.dice[slot].shape for slot in self.level.hand)

    @property
    def underway(self) -> bool:
        return self.phase in ("level", "shop")

    def showing(self, faces: list[int]) -> list[Face]:
        return [die.face(index) for die, index in zip(self.hand, faces, strict=True)]


class StartRecord(State):
    runs: Count = 0
    wins: Count = 0
    best_level: Count = 0


class PastRun(State):
    seed: Count
    start: str
    cleared: Count
    won: bool
    stake: Count = 0
    daily: bool = False


class Records(State):
    starts: dict[str, StartRecord] = {}
    best_throw: Count = 0
    clean_wins: Count = 0
    multiplier_wins: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    past: list[PastRun] = []
    """The latest few, newest first."""
    best_stake: Count = 0
    long_runs: Count = 0
    """The runs that got past their first rival."""
    charms: dict[str, Count] = {}
    """Each charm ever bought, with the runs won holding it."""
    rivals: dict[str, Count] = {}
    """Each rival ever met, with the times beaten."""
    best_daily: PastRun | None = None
    """The furthest run on the latest seed of the day that was played."""


class DiceState(State):
    run: Run | None = None
    chance: Chance = field(default_factory=lambda: Chance(0))
    """The run's own random streams, which are seeded afresh for each run."""
    records: Records = field(default_factory=Records)

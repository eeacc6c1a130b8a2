"""What the save holds of the dice game: the run on the table, its chance, and the records."""

from typing import Annotated, Literal

from msgspec import Meta, field

from fangcun.kernel.chance import Chance
from fangcun.kernel.records import Count, State
from fangcun.sidegames.dice.content.records import DICE, BlessingId, DieRow, UpgradeId
from fangcun.sidegames.dice.rules.faces import Face, Hand, Shape, fresh

THROWS = 5
MOST_DICE = 5
MOST_BLESSINGS = 3
SEEDS = 10**9

Phase = Literal["level", "shop", "won", "lost"]
LevelNumber = Annotated[int, Meta(ge=1, le=999)]


class Die(State):
    id: str
    values: list[Count]
    weights: list[Count]
    spent: Count
    upgrades: Count = 0

    @classmethod
    def of(cls, row: DieRow) -> "Die":
        shape = fresh(row)
        return cls(row.id, list(shape.values), list(shape.weights), row.price)

    @property
    def shape(self) -> Shape:
        return Shape(DICE[self.id].kind, tuple(self.values), tuple(self.weights))


class Throw(State):
    """Dice that have been thrown and not yet scored."""

    faces: list[Count]
    """Which face of each die of the hand is up."""
    rolling: bool
    """While true, a die can be nudged."""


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

    @property
    def locked(self) -> bool:
        return bool(self.scores or self.throw)

    @property
    def throws_left(self) -> int:
        """The throws that are not scored yet, including one that lies on the table."""
        return THROWS - len(self.scores)


class Shop(State):
    """The wares on sale. None marks one that has been bought, so that the rest stay in their places."""

    dice: list[str | None] = []
    upgrades: list[UpgradeId | None] = []
    blessings: list[BlessingId | None] = []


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


class Records(State):
    starts: dict[str, StartRecord] = {}
    best_throw: Count = 0
    clean_wins: Count = 0
    multiplier_wins: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    past: list[PastRun] = []
    """The latest few, newest first."""


class DiceState(State):
    run: Run | None = None
    chance: Chance = field(default_factory=lambda: Chance(0))
    """The run's own random streams, which are seeded afresh for each run."""
    records: Records = field(default_factory=Records)

"""What the save holds of Thunderstone: the game in progress, called a delve, and the records."""

import functools
from typing import Annotated, Literal

import msgspec
from msgspec import field

from fangcun.content.companions.companions import TemperamentId
from fangcun.content.packs.refs import Ref
from fangcun.kernel.chance import Chance
from fangcun.kernel.records import Count, State
from fangcun.sidegames.thunderstone.content.storybook import DungeonRule
from fangcun.sidegames.thunderstone.rules.cards import Card

Difficulty = Literal["guided", "easy", "normal", "hard"]
Outcome = Literal["won", "lost", "abandoned"]
Action = Literal["village", "rest", "won", "lost"]
"""What a turn was spent on. A fight is named by its result."""
LogKind = Literal[
    "bought",
    "levelled",
    "rested",
    "destroyed",
    "slew",
    "failed",
    "cursed",
    "escaped",
    "shuffled",
    "robbed",
    "wounded",
]

MOST_SEED = 10**15 - 1
Seed = Annotated[int, msgspec.Meta(ge=0, le=MOST_SEED)]

Piece = str
"""One copy of a card: its id and its number, as in `torch/3`."""


@functools.lru_cache(maxsize=4096)
def card_id(piece: Piece) -> str:
    return piece.rpartition("/")[0]


class Entry(State, omit_defaults=True):
    """A line of the log."""

    turn: Count
    deed: LogKind
    card: str = ""
    into: str = ""
    amount: int = 0


class Board(State):
    """Everything that a move changes, and so everything that undo puts back. A pile's top is its end."""

    stock: dict[str, Count]
    """How many copies of each card the village holds. They are those with the lowest numbers."""
    dungeon: list[Piece] = []
    hall: list[Piece] = []
    """From rank 1. A monster slain this turn keeps its place until the turn ends."""
    deck: list[Piece] = []
    hand: list[Piece] = []
    discards: list[Piece] = []
    destroyed: list[Piece] = []
    escaped: list[Piece] = []
    xp: Count = 0
    action: Action | None = None
    fought: Piece | None = None
    has_bought: bool = False
    leaving: list[Piece] = []
    """Cards in the hand that are destroyed when the turn ends."""
    kept: list[Piece] = []
    log_length: Count = 0
    purged: Piece | None = None
    """The card, among those leaving, that was destroyed after a fight."""
    streak: Count = 0
    """How many turns in a row, up to the last one, have won a fight."""
    wounds: Count = 0
    """The health that the boss has lost in a siege."""


class Reader(State):
    """The companion who sits at the table for a game."""

    companion: Count
    temperament: TemperamentId


class Delve(State):
    cards: list[Card]
    """A copy of the cards that this game uses, so that neither a new set nor a new release changes it."""
    chance: Chance
    difficulty: Difficulty
    own_set: bool
    board: Board
    turn: Count = 1
    earlier: list[Board] = []
    """The board before each move of this turn."""
    log: list[Entry] = []
    outcome: Outcome | None = None
    chapter: str | None = None
    rule: DungeonRule | None = None
    daily: bool = False
    reader: Reader | None = None
    pack_set: Ref | None = None
    """The pack's set that the cards came from, whose pictures they show."""


class Result(State):
    seed: Seed
    difficulty: Difficulty
    own_set: bool
    outcome: Outcome
    score: Count
    escapes: Count
    turns: Count
    chapter: str | None = None
    daily: bool = False


class Standing(State):
    played: Count = 0
    won: Count = 0
    best: Result | None = None


class Records(State):
    standings: dict[str, Standing] = {}
    """By difficulty, with `own` for every game from a player's set, `daily`, and `chapter:` with an id."""
    recent: list[Result] = []
    streak: Count = 0
    feats: dict[str, Count] = {}
    """What achievements are measured by."""
    bosses: list[str] = []
    chapters: dict[str, Difficulty] = {}
    """The chapters that have been won, each with the hardest difficulty."""
    daily: Result | None = None
    """The best win on the latest seed of the day that was won."""


class ThunderstoneState(State):
    delve: Delve | None = None
    records: Records = field(default_factory=Records)
    prefers_own_set: bool | None = None
    """Whether the player chose their own cards in the lobby. None until they choose."""
    pack_set: Ref | None = None
    """The pack's set that the player chose instead."""

    def pack_sets(self) -> set[str]:
        return {each for each in (self.pack_set, self.delve and self.delve.pack_set) if each}

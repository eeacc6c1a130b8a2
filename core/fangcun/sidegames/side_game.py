"""What a side game is: one `SideGame` object, from which the rest of the program learns all about it.

A side game's package imports nothing of the sect. Its rules get the `World` and its own state, and its view
gets a `SideViewContext`. Content files need no mention here, since they are found by their folders' names:
`tables`, `messages` and `chapters`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from fangcun.content.companions.companions import TemperamentId
from fangcun.content.packs.pack import NO_PACKS, Packs
from fangcun.content.table import Record
from fangcun.kernel.content_files import sections
from fangcun.kernel.feature import Feature
from fangcun.kernel.records import Command, Event, State
from fangcun.kernel.world import World
from fangcun.text.translator import Translator
from fangcun.viewkit.figure_look import FigureLook
from fangcun.viewkit.handbook import Tables
from fangcun.viewkit.screen import Screen
from fangcun.viewkit.view import View

SideState = TypeVar("SideState", bound=State)
Host = TypeVar("Host")

Bot = Callable[[SideState, int], Iterator[Command]]
"""Given the live state and a seed, it yields the commands of one whole game, from the one that starts it.

The caller must apply each command before asking for the next.
"""


class Prize(Record):
    """What the sect is paid for a win."""

    wins_a_day: int
    """Further wins on the same day of game time pay nothing."""
    tokens: int = 0
    chest: int | None = None
    """The tier of a chest, counted from 0."""


class Window(NamedTuple):
    title: str
    """The message key of the title."""
    button: str
    """The message key of the short name on the buttons that open it."""
    size: tuple[int, int]
    """The least width and height that its page is laid out for, in CSS pixels."""


class TableMate(View):
    """A companion who can sit with the player at a side game."""

    id: int
    name: str
    look: FigureLook
    temperament: TemperamentId


@dataclass(frozen=True)
class SideViewContext(Generic[SideState]):
    """Everything that a side game's view may read."""

    state: SideState
    translator: Translator
    prize: Prize
    paid_wins_left: int
    """How many more wins will be paid today."""
    pays_again_in: int
    """Milliseconds until the daily limit on prizes starts afresh."""
    today: date
    """The player's own date, for a seed of the day."""
    companions: Sequence[TableMate] = ()
    """The founders, then any others whom the player has chosen."""
    companion: TableMate | None = None
    """The one whose turn it is at the table. They take a day of game time each."""
    packs: Packs = NO_PACKS


@dataclass(frozen=True)
class HandbookData:
    """What the game's chapter of the handbook quotes from its rules."""

    figures: Mapping[str, object] = field(default_factory=dict)
    """Sources for the placeholders in its text: `{dice_rules.fine}` reads `figures["dice_rules"].fine`."""
    tables: Tables = field(default_factory=Tables)


@dataclass(frozen=True, kw_only=True)
class SideGame(Generic[SideState, Host]):
    """The `load_` fields are functions, so that what they import is not loaded before it is needed."""

    id: str
    """Also the name of its package, its folder in `web/sidegames`, its field in the save and its screen."""
    state_type: type[SideState]
    """What it keeps in the save. Every field needs a default, so that older saves open."""
    make_host: Callable[[World, SideState], Host]
    """Makes the object that its features' handlers are given."""
    features: Sequence[Feature[Host]]
    """Its commands, timers and checks of a loaded save."""
    win_event: type[Event]
    """The event that earns the prize."""
    is_win: Callable[[Event], bool] = lambda _: True
    """Picks out the wins, for a game whose `win_event` also reports losses."""
    prize: Prize
    measures: Mapping[str, Callable[[SideState], int]]
    """The figures that its achievements can name as their `measure`."""
    chronicle_events: Sequence[type[Event]]
    """Its events that have a headline. The chronicle shows them with the game's icon."""
    window: Window
    load_screen: Callable[[], Screen[SideViewContext[SideState]]]
    load_bots: Callable[[], Mapping[str, Bot[SideState]]]
    load_handbook: Callable[[], HandbookData] = HandbookData

    def state_in(self, game_state: State) -> SideState:
        """This game's part of the whole saved state, with its real type."""
        state: SideState = getattr(game_state, self.id)
        return state

    def achievement_ids(self) -> list[str]:
        """The ids of the `[[achievement]]` rows in this game's own tables."""
        own = (rows for path, rows in sections("achievement") if path.startswith(f"sidegames/{self.id}/"))
        return [row["id"] for rows in own for row in rows]

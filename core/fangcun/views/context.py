"""Everything that a screen of the sect may read while it draws its view."""

from dataclasses import dataclass, field

from fangcun.content.packs.pack import NO_PACKS, Packs
from fangcun.game.absence import Absence
from fangcun.game.calendar import Calendar
from fangcun.game.game import Game
from fangcun.game.runtime_status import RuntimeStatus
from fangcun.text.translator import Translator


@dataclass(frozen=True)
class ViewContext:
    game: Game
    translator: Translator
    absence: Absence | None = None
    """What happened while the player was away, until they dismiss it."""
    runtime_status: RuntimeStatus = field(default_factory=RuntimeStatus)
    calendar: Calendar = field(default_factory=Calendar)
    """Turns game time into days of the sect, numbered as in the chronicle."""
    packs: Packs = NO_PACKS

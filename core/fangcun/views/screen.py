"""What a screen is: a function from the game, a language and the page's parameters to a view."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, get_type_hints

import msgspec

from fangcun.game.absence import Absence
from fangcun.game.calendar import Calendar
from fangcun.game.game import Game
from fangcun.game.runtime_status import RuntimeStatus
from fangcun.kernel.numbers import in_game_context
from fangcun.text.translator import Translator


class View(msgspec.Struct):
    """Formatted, translated and ready to draw. Numbers in it are small: counts, shares, logarithms."""


class Params(msgspec.Struct, forbid_unknown_fields=True):
    """What the page has selected. Every field of a subclass has a default."""


@dataclass(frozen=True)
class ViewContext:
    game: Game
    translator: Translator
    absence: Absence | None = None
    """What happened while the player was away, until they dismiss it."""
    standing: RuntimeStatus = field(default_factory=RuntimeStatus)
    calendar: Calendar = field(default_factory=Calendar)
    """Numbers the sect's days as the chronicle does."""


class Screen:
    """Wraps `draw(context, params) -> view`, whose annotations also give the pages their types."""

    def __init__(self, draw: Callable[[ViewContext, Any], View]) -> None:
        hints = get_type_hints(draw)
        self.params_type: type[Params] = hints["params"]
        self.view_type: type[View] = hints["return"]
        self.draw = in_game_context(draw)

"""方寸仙門, the game itself. The names exported here are public; every module below is internal."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fangcun.game.game import Game
    from fangcun.kernel.messages import Refused
    from fangcun.sect.disciples.duties import Assign
    from fangcun.sect.disciples.pats import Pat
    from fangcun.sect.halls.levels import BuyLevels
    from fangcun.text.notation import format_number

__all__ = ["Assign", "BuyLevels", "Game", "Pat", "Refused", "format_number"]

_MODULES = {
    "Assign": "fangcun.sect.disciples.duties",
    "BuyLevels": "fangcun.sect.halls.levels",
    "Game": "fangcun.game.game",
    "Pat": "fangcun.sect.disciples.pats",
    "Refused": "fangcun.kernel.messages",
    "format_number": "fangcun.text.notation",
}

if not TYPE_CHECKING:  # or any misspelt name would pass the type checker

    def __getattr__(name: str) -> object:
        """Each name is loaded when first used, so that the pet can open its window ahead of the rules."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(_MODULES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

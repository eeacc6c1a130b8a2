"""The key combination that hides the game, as settings spell it: `Ctrl+Alt+Shift+H`."""

import re
from typing import NamedTuple

HOTKEY_PATTERN = (
    r"^(|(?=Ctrl|Alt|(Shift\+)?Meta)(Ctrl\+)?(Alt\+)?(Shift\+)?(Meta\+)?([A-Z0-9]|F[1-9]|F1[0-2]))\Z"
)
"""Matches no hotkey, or a key with Ctrl, Alt or Meta.

Shift alone is refused: a hotkey takes its key from every program, so it would block typing.
"""

RESERVED_PATTERN = "^({})$".format(
    "|".join(
        (
            r"(Ctrl|Alt|Meta)\+[A-Z0-9]",  # copy, save, menus, tabs, the taskbar
            r"Alt\+F[1-4]|Ctrl\+F[45]",  # close, run, reload
            r"Ctrl\+Shift\+[CNQSTVWZ]",  # a terminal's copy and paste, a browser's windows, redo
            r"Ctrl\+Alt\+(F\d+|[LT])",  # Linux: consoles, lock, terminal
            r"Shift\+Meta\+[345NQSTZ]|Ctrl\+Meta\+[FQ]",  # screenshots, log out, fullscreen, lock
        )
    )
)
"""Matches the everyday shortcuts, which cannot be chosen. The pages use it too, to say so."""


def is_reserved(text: str) -> bool:
    return bool(re.match(RESERVED_PATTERN, text))


class Hotkey(NamedTuple):
    modifiers: frozenset[str]
    """Of Ctrl, Alt, Shift and Meta, which is the Windows or Command key."""
    key: str

    @classmethod
    def read(cls, text: str) -> "Hotkey | None":
        *modifiers, key = text.split("+")
        return cls(frozenset(modifiers), key) if key else None

    def mask(self, **bits: int) -> int:
        """The modifiers as a bit mask, given the system's bit for each."""
        return sum(bits[name] for name in self.modifiers)

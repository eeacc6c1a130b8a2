"""Cleans the names that a player types or imports, and shows them without disturbing the text around them."""

import re
import unicodedata

from fangcun.kernel.messages import Refused

_DIRECTION_CONTROLS = r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_DIRECTION_CONTROL = re.compile(f"[{_DIRECTION_CONTROLS}]")
_STRAY = re.compile(rf"[{_DIRECTION_CONTROLS}\u00ad\u200b\u2060-\u2065\u206a-\u206f\ufeff\ufff9-\ufffb]")
"""Unseen characters that come along with pasted text. Joiners, selectors and tags stay: emoji need them."""
_BLANK = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]")
"""Unicode files these as letters or symbols, or not at all, but they draw nothing."""
_UNSEEN_CATEGORIES = ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp")
_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"({_ISOLATE}[^{_DIRECTION_CONTROLS}]*{_END_ISOLATE})")
_MOST_SHRINKAGE = 8
"""Text this many times over its limit is refused unread: normalising a long run of accents takes minutes."""


def clean_name(typed: str, limit: int) -> str:
    """The name to store, or "" if nothing of it can be seen. Raises `Refused`, with the cause."""
    if len(typed) > limit * _MOST_SHRINKAGE:
        raise Refused("refused.name_length", limit=limit)
    name = unicodedata.normalize("NFC", visible_name(typed))
    check_stored_name(name, limit)
    return name


def check_stored_name(name: str, limit: int) -> None:
    """Check a name in a save. This accepts more than `clean_name` produces, because format 1 did."""
    if len(name) > limit:
        raise Refused("refused.name_length", limit=limit)
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
        raise Refused("refused.name_characters")


def visible_name(name: str) -> str:
    """The name without direction controls and other stray characters, or "" if none of it can be seen."""
    name = _STRAY.sub("", name).strip()
    seen = any(unicodedata.category(each) not in _UNSEEN_CATEGORIES for each in _BLANK.sub("", name))
    return name if seen else ""


def in_sentence(text: str) -> str:
    """Text made fit to stand among the game's words, whose order it then cannot change.

    Direction controls are dropped, and Hebrew or Arabic is isolated, as it would pull a following number to
    its left. What is isolated already stays as it is, so one sentence can be put inside another.
    """
    if text.isascii() or not (_DIRECTION_CONTROL.search(text) or _RIGHT_TO_LEFT.search(text)):
        return text
    parts = _ISOLATED.split(text)
    parts[::2] = [_isolated(_DIRECTION_CONTROL.sub("", part)) for part in parts[::2]]
    return "".join(parts)


def _isolated(text: str) -> str:
    return _ISOLATE + text + _END_ISOLATE if _RIGHT_TO_LEFT.search(text) else text

"""Reads and writes the single cells of a card sheet."""

import re
import unicodedata
from typing import Any, get_args

from fangcun.kernel.messages import Refused
from fangcun.sidegames.thunderstone.rules.cards import (
    EFFECTS,
    LONGEST_ID,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_POINTS,
    TRAITS,
    Card,
    CardType,
)
from fangcun.text.player_text import clean_name
from fangcun.text.spreadsheet import guarded, unguarded

_KEYWORDS = (*EFFECTS, *TRAITS)
COLUMNS = tuple(dict.fromkeys("effects" if field in _KEYWORDS else field for field in Card.__struct_fields__))
_IDS = ("id", "family", "picture")
_NAMES = ("name_zh", "name_en")
_LONGEST = {
    **dict.fromkeys(_IDS, LONGEST_ID),
    **dict.fromkeys(_NAMES, LONGEST_NAME),
    **dict.fromkeys(("text_zh", "text_en"), LONGEST_TEXT),
}
_LONGEST_OTHER = 250
_MOST_COMPOSED = 4
"""Normalising joins at most so many characters into one. It takes minutes on a long run of accents, so a
cell that cannot fit is refused before it."""

# Three zeros after the mark could be a thousand, so they are not taken for a fraction.
_WHOLE = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?")
_KEYWORD = re.compile(r"([a-z]+)[ :=+]*([0-9]+(?:\.[0-9]+)?)?[ ,;|/+、]*")


def plain(cell: str) -> str:
    """Normalise a cell's case, width and spacing, which a keyboard or a spreadsheet may have changed."""
    return _one_line(unicodedata.normalize("NFKC", _one_line(cell)[:_LONGEST_OTHER])).casefold()


def is_blank(cell: str) -> bool:
    return not _one_line(cell)


def read_cell(column: str, cell: str, clean_names: bool) -> dict[str, Any]:
    """The fields of a card that a cell gives. Raises `Refused` with the cause."""
    cell = _one_line(cell)
    if column in _LONGEST:
        text = _text(column, cell)
        return {column: _name(text) if text and clean_names and column in _NAMES else text}
    if len(cell) > _LONGEST_OTHER:
        raise Refused("thunderstone.flaw.too_long", most=_LONGEST_OTHER)
    value = plain(cell)
    if not value and column in ("type", "copies"):
        raise Refused("thunderstone.flaw.empty")
    if column == "type":
        if value not in get_args(CardType):
            raise Refused("thunderstone.flaw.one_of", value=value[:30], choices=", ".join(get_args(CardType)))
        return {column: value}
    return _keywords(value) if column == "effects" else {column: _number(value or "0")}


def write_cell(column: str, card: Card) -> str:
    if column == "effects":
        effects = [f"{name} {getattr(card, name)}" for name in EFFECTS if getattr(card, name)]
        return " ".join(effects + [name for name in TRAITS if getattr(card, name)])
    value = getattr(card, column)
    if isinstance(value, int):
        return str(value) if value or column in ("cost", "gold", "vp") else ""
    return guarded(value)


def _text(column: str, cell: str) -> str:
    longest = _LONGEST[column]
    if len(cell) <= longest * _MOST_COMPOSED:
        cell = unguarded(plain(cell) if column in _IDS else unicodedata.normalize("NFC", cell))
    if len(cell) > longest:
        raise Refused("thunderstone.flaw.too_long", most=longest)
    return cell


def _name(text: str) -> str:
    if name := clean_name(text, LONGEST_NAME):
        return name
    raise Refused("thunderstone.flaw.invisible")


def _one_line(cell: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", cell.replace("\u200b", "")).split())


def _number(value: str) -> int:
    found = _WHOLE.fullmatch(value)
    if not found or int(found[1]) > MOST_POINTS:
        raise Refused("thunderstone.flaw.number", value=value[:30], least=0, most=MOST_POINTS)
    return int(found[1])


def _keywords(value: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    rest = value.replace("armored", "armoured")
    while rest:
        found = _KEYWORD.match(rest)
        if not found or found[1] not in _KEYWORDS:
            word = found[1] if found else rest
            raise Refused("thunderstone.flaw.one_of", value=word[:30], choices=", ".join(_KEYWORDS))
        name, amount = found.groups()
        if name in fields:
            raise Refused("thunderstone.flaw.twice", value=name)
        if name in EFFECTS and amount is None:
            raise Refused("thunderstone.flaw.needs_number", keyword=name)
        if name in TRAITS and amount is not None:
            raise Refused("thunderstone.flaw.takes_no_number", keyword=name)
        fields[name] = True if amount is None else _number(amount)
        rest = rest[found.end() :]
    return fields

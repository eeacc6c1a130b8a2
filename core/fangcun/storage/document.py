"""Turns the bytes of a save, however an editor wrote them, into plain JSON values."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from itertools import chain
from types import NoneType
from typing import Any, NoReturn

from fangcun.kernel.messages import Refused, excerpt
from fangcun.kernel.numbers import is_sound

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20

_MAX_INTEGER_BITS = 64
_MAX_DEPTH = 64
_CONTAINERS = (dict, list, tuple)
_FRACTIONS = (Decimal, float)
_WHOLE = re.compile(r"(-?\d{1,19})\.0+")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Damaged(Refused):
    """The file is corrupt, rather than written by a newer version, so a backup may take its place."""


def parse(data: bytes) -> Any:
    # The standard parser rather than msgspec's: it gives line numbers and lets us see repeated keys.
    text = _text(data)
    try:
        return json.loads(text, parse_float=_number, parse_constant=_constant, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise Damaged("storage.flaw.cut_short") from None
        raise Damaged("storage.flaw.not_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Damaged("storage.flaw.too_deep") from None
    except (ValueError, ArithmeticError):
        raise Damaged("storage.flaw.huge_number") from None


def check_values(document: Any) -> None:
    """Refuse what a schema lets through: NaN, infinities, absurd sizes and broken text."""
    if not _is_plainly_sound(document):
        _refuse_first_flaw(document, ())


def _is_plainly_sound(document: Any) -> bool:
    """Every save visits many thousand values, so this takes a whole depth at a time and keeps no paths."""
    values = [document]
    for _ in range(_MAX_DEPTH):
        kinds: defaultdict[type, list[Any]] = defaultdict(list)
        for value in values:
            kinds[type(value)].append(value)
        objects, arrays = kinds.pop(dict, []), kinds.pop(list, []) + kinds.pop(tuple, [])
        texts = [*kinds.pop(str, []), *map(str, set().union(*objects))]
        if (
            _SURROGATE.search("".join(texts))
            or max(map(int.bit_length, kinds.pop(int, [])), default=0) > _MAX_INTEGER_BITS
            or not all(map(is_sound, map(Decimal, kinds.pop(Decimal, []) + kinds.pop(float, []))))
            or kinds.keys() - {bool, NoneType}
        ):
            return False
        values = list(chain(*map(dict.values, objects), *arrays))
        if not values:
            return True
    return False


def _refuse_first_flaw(node: Any, path: tuple[object, ...]) -> None:
    if len(path) >= _MAX_DEPTH and node:
        raise Damaged("storage.flaw.too_deep")
    if isinstance(node, dict):
        if _SURROGATE.search("".join(map(str, node))):
            raise Damaged("storage.flaw.bad_text", where=_dotted(path))
        children: Iterable[tuple[object, Any]] = node.items()
    else:
        children = enumerate(node)
    for key, child in children:
        if isinstance(child, str):
            if not child.isascii() and _SURROGATE.search(child):
                raise Damaged("storage.flaw.bad_text", where=_dotted((*path, key)))
        elif isinstance(child, int):
            if child.bit_length() > _MAX_INTEGER_BITS:
                raise _bad_number(child, (*path, key))
        elif isinstance(child, _CONTAINERS):
            _refuse_first_flaw(child, (*path, key))
        elif isinstance(child, _FRACTIONS) and not is_sound(Decimal(child)):
            raise _bad_number(child, (*path, key))


def _bad_number(number: Decimal | int | float, path: tuple[object, ...]) -> Damaged:
    return Damaged("storage.flaw.bad_number", where=_dotted(path), value=excerpt(str(Decimal(number)), 30))


def _dotted(path: tuple[object, ...]) -> str:
    return excerpt(".".join(map(str, path)), 120)


def _text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Damaged("storage.flaw.too_large", megabytes=MAX_MEGABYTES)
    if data and not data.strip(b"\0"):
        raise Damaged("storage.flaw.zeros")
    try:
        # DOS tools end a file with Ctrl-Z.
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff").rstrip("\x1a \t\r\n")
    except UnicodeDecodeError as error:
        cut = error.reason in ("unexpected end of data", "truncated data")
        raise Damaged("storage.flaw.cut_short" if cut else "storage.flaw.encoding") from None
    if not text:
        raise Damaged("storage.flaw.empty")
    return text


def _number(text: str) -> Decimal | int:
    # Some tools write every number with a point, and a level of 3.0 is plainly 3.
    whole = _WHOLE.fullmatch(text)
    return int(whole[1]) if whole else Decimal(text)


def _constant(name: str) -> NoReturn:
    raise Damaged("storage.flaw.not_finite", value=name)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Damaged("storage.flaw.repeated_key", name=excerpt(key, 60))
        found[key] = value
    return found

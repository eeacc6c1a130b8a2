"""Reads and writes the small JSON files that belong to this machine, such as its settings.

A mistake in one never stops the game, and loses only the value that it is in. A flawed file is moved aside,
never overwritten.
"""

import contextlib
import json
import logging
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec

from fangcun.kernel.messages import Message, Refused, excerpt, message
from fangcun.storage.document import parse
from fangcun.storage.files import make_folder, read_at_most, set_aside, write_atomically

log = logging.getLogger(__name__)

MAX_KILOBYTES = 64
_COMMENT_LINE = re.compile(r"^\s*(//|#).*", re.MULTILINE)
_END_OF_VALUE = re.compile(r"[ \t]*[,}\r\n]")

T = TypeVar("T", bound=msgspec.Struct)
OnProblem = Callable[[Message], None]
"""Passes a problem on to the player."""


def load_state(path: Path, kind: type[T], on_problem: OnProblem | None = None) -> T | None:
    """Read a file as `kind`.

    Returns None if it is missing, or a required value is missing or invalid. A flawed file is moved aside,
    and its valid values are written back.
    """
    values, flaw = read_values(path, kind)
    state = None
    with contextlib.suppress(msgspec.ValidationError):
        state = msgspec.convert(values, kind) if values else None
    if flaw:
        try:
            _report(move_aside(path, flaw), on_problem)
        except Refused as refused:
            _report(refused.reason, on_problem)
        else:
            if state:
                save_state(path, state, on_problem)
    return state


def save_state(path: Path, state: msgspec.Struct, on_problem: OnProblem | None = None) -> None:
    """Write `state` to the file. A failure is logged and passed to `on_problem`, not raised."""
    try:
        write(path, state)
    except Refused as refused:
        _report(refused.reason, on_problem)


def write(path: Path, state: msgspec.Struct) -> None:
    """Write `state` to the file. Raises `Refused` with the cause if that fails."""
    make_folder(path.parent)
    write_atomically(path, msgspec.json.format(msgspec.json.encode(state)))


def move_aside(path: Path, flaw: Message) -> Message:
    """Rename a flawed file, and return what to tell the player. Raises `Refused` if it cannot be moved."""
    aside = set_aside(path) or path
    return message("notes.moved_aside", name=path.name, flaw=flaw, aside=str(aside))


def read_values(path: Path, kind: type[msgspec.Struct]) -> tuple[dict[str, Any], Message | None]:
    """The valid values of the file by field of `kind`, and its flaw if it has one. Changes no file."""
    try:
        data = read_at_most(path, MAX_KILOBYTES * 1024 + 1)
    except Refused as refused:
        missing = isinstance(refused.__cause__, FileNotFoundError | NotADirectoryError)
        return {}, None if missing else refused.reason
    if len(data) > MAX_KILOBYTES * 1024:
        return {}, message("notes.too_large", kilobytes=MAX_KILOBYTES)
    try:
        stored, flaw = parse(data), None
    except Refused as refused:
        stored, flaw = _salvage(data, list(kind.__struct_fields__)), refused.reason
    if not isinstance(stored, dict):
        return {}, message("notes.not_an_object")
    values, invalid = valid_values(stored, kind)
    return values, flaw or invalid


def valid_values(
    stored: Mapping[str, Any], kind: type[msgspec.Struct]
) -> tuple[dict[str, Any], Message | None]:
    """The entries of `stored` that suit a field of `kind`, read leniently, and the first flaw found."""
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    values: dict[str, Any] = {}
    flaw: Message | None = None
    for name, typed in stored.items():
        if name not in types:
            flaw = flaw or message("notes.unknown", name=excerpt(name, 40))
            continue
        value = _as_spelt(typed, types[name])
        if not _is_valid(value, types[name]):
            flaw = flaw or message("notes.invalid", name=name, value=_quoted(value))
            value = _valid_entries(value, types[name])
        if _is_valid(value, types[name]):
            values[name] = msgspec.convert(value, types[name], strict=False)
    return values, flaw


def _salvage(data: bytes, names: list[str]) -> dict[str, Any]:
    """From text that is not valid JSON, each `"name": value` that is whole and appears once."""
    text = _COMMENT_LINE.sub("", data.decode(json.detect_encoding(data), "replace"))
    found = {}
    for name in names:
        places = [match.end() for match in re.finditer(rf'"{name}"\s*:\s*', text)]
        if len(places) == 1:
            with contextlib.suppress(ValueError, RecursionError):
                value, end = json.JSONDecoder().raw_decode(text, places[0])
                if not isinstance(value, int | float) or _END_OF_VALUE.match(text, end):
                    found[name] = value
    return found


def _as_spelt(value: Any, wanted: Any) -> Any:
    """Match `value` to one of the choices of a `Literal` type, ignoring case and surrounding spaces."""
    choices = {each.casefold(): each for each in get_args(wanted) if isinstance(each, str)}
    return choices.get(value.strip().casefold(), value) if isinstance(value, str) else value


def _is_valid(value: Any, wanted: Any) -> bool:
    """Not strict, so that a number or `true` in quotes is read as it was meant."""
    try:
        msgspec.json.encode(msgspec.convert(value, wanted, strict=False))
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def _valid_entries(value: Any, wanted: Any) -> Any:
    if isinstance(value, dict):
        return {key: entry for key, entry in value.items() if _is_valid({key: entry}, wanted)}
    if isinstance(value, list):
        return [entry for entry in value if _is_valid([entry], wanted)]
    return value


def _quoted(value: Any) -> str:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return excerpt(json.dumps(value, ensure_ascii=False, default=float), 40)


def _report(problem: Message, on_problem: OnProblem | None) -> None:
    log.warning("%s", problem)
    if on_problem:
        on_problem(problem)

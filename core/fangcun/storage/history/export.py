"""One sect's record as JSON Lines: what an export holds, and how a history takes it in.

It is plain rows rather than a database, so a file from outside never reaches SQLite as anything but values.
"""

import contextlib
import io
import itertools
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import Annotated, Any, NamedTuple

import msgspec

from fangcun.game.calendar import BEFORE_FOUNDING
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Amount, Argument, Message, Percent, Refused
from fangcun.kernel.numbers import is_sound
from fangcun.storage.history import tables
from fangcun.storage.history.sampling import is_kept

FORMAT = 1
MOST_LINES = 300_000
MOST_VALUES = 4_000_000
"""The limit on named values, which are what takes time to check.

They are counted quickly, by their colons.
"""
_MOST_LINE_BYTES = 2**16
_MOST_NESTING = 8

_Time = Annotated[int, msgspec.Meta(ge=BEFORE_FOUNDING, le=2**62)]
_Name = Annotated[str, msgspec.Meta(max_length=100)]
_Values = tuple[Any, ...]


class _Heading(msgspec.Struct):
    format: int
    seed: _Name


class _Line(msgspec.Struct, array_like=True):
    time: _Time


class _Sample(_Line, tag="sample"):
    readings: dict[str, Decimal]


class _Entry(_Line, tag="entry"):
    kind: _Name
    headline: Message
    tally: Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


class _Away(_Line, tag="away"):
    stop: _Time


class _Anchor(_Line, tag="anchor"):
    offset: Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)]
    zone: Annotated[int, msgspec.Meta(ge=-DAY, le=DAY)]


class _Run(_Line, tag="run"):
    id: _Name


class _Seam(_Line, tag="seam"):
    pass


class _Table(NamedTuple):
    """The columns of `query` and of `add` are the fields of the table's line."""

    query: str
    add: Callable[[sqlite3.Connection, int, Iterable[Any]], None]


_TABLES: dict[type[_Line], _Table] = {
    _Anchor: _Table(tables.ANCHORS, tables.add_anchors),
    _Run: _Table(tables.RUNS, tables.add_runs),
    _Seam: _Table(tables.SEAMS, tables.add_seams),
    _Away: _Table(tables.AWAY, tables.add_away),
    _Sample: _Table(tables.SAMPLES, tables.add_samples),
    _Entry: _Table(tables.WHOLE_CHRONICLE, tables.add_entries),
}
_BEGINNINGS = (_Anchor, _Run, _Away)
"""Rows that describe the time after their own.

One at the very end of a branch is therefore not part of it.
"""
_LINES: msgspec.json.Decoder[_Line] = msgspec.json.Decoder(_Sample | _Entry | _Away | _Anchor | _Run | _Seam)
_BOM = b"\xef\xbb\xbf"


def write(database: sqlite3.Connection, branch: int, until: int) -> bytes:
    """What `branch` shows up to game time `until`, less any row that is damaged."""
    database.execute("BEGIN")  # so that every table is read at the same moment
    (seed,) = database.execute("SELECT seed FROM branch WHERE id = ?", (branch,)).fetchone()
    file = io.BytesIO()
    file.write(msgspec.json.encode(_Heading(FORMAT, seed)) + b"\n")
    for kind in _TABLES:
        for row in _recorded(database, kind, branch, until):
            with contextlib.suppress(ValueError, TypeError, RecursionError):
                line = msgspec.json.encode(kind(*_with_json(kind, row, msgspec.Raw)))
                _decoded(line)
                file.write(line + b"\n")
    return file.getvalue()


def check(data: bytes, seed: int) -> None:
    """Raises `Refused` unless `data` is a whole record of the sect with this seed."""
    if data.count(b"\n") > MOST_LINES or data.count(b":") > MOST_VALUES:
        raise Refused("archive.flaw.history_too_long", lines=MOST_LINES, values=MOST_VALUES)
    try:
        heading = msgspec.json.decode(io.BytesIO(data).readline(1000).removeprefix(_BOM), type=_Heading)
    except (ValueError, RecursionError):
        raise Refused("archive.flaw.history_line", line=1) from None
    if heading.format != FORMAT:
        raise Refused("archive.flaw.history_newer")
    if heading.seed != str(seed):
        raise Refused("archive.flaw.history_of_another")
    latest: dict[type[_Line], int] = {}
    for number, text in _numbered_lines(data):
        try:
            line = _decoded(text)
        except (ValueError, RecursionError):
            raise Refused("archive.flaw.history_line", line=number) from None
        if line.time < latest.get(type(line), line.time):
            raise Refused("archive.flaw.history_line", line=number)
        latest[type(line)] = line.time


def take_in(database: sqlite3.Connection, data: bytes, seed: str, until: int) -> int:
    """A new branch that shows a checked record up to game time `until`.

    It shares what the sect's latest branch already has, so bringing a sect back and forth stores it once.
    """
    parent = tables.latest_branch(database, seed)
    shared = BEFORE_FOUNDING if parent is None else _agreed_until(database, parent, data, until)
    branch = tables.add_branch(database, seed, parent, shared)
    runs = list(_imported(data, _Run, until))
    # Also the run that was under way at the fork, so that a later save of it finds this branch.
    tables.add_runs(database, branch, [run for run in runs if run[0] < shared][-1:])
    for kind, table in _TABLES.items():
        first = shared if kind in _BEGINNINGS else shared + 1
        table.add(database, branch, _imported(data, kind, until, first))
    crossing = [(shared, stop) for start, stop in _imported(data, _Away, until) if start < shared < stop]
    tables.add_away(database, branch, crossing)
    return branch


def _agreed_until(database: sqlite3.Connection, branch: int, data: bytes, until: int) -> int:
    """The last game time up to which a branch and a record hold the same, but for what has been thinned."""
    reach = tables.reach(database, branch)
    agreed, thinned_at = min(reach, until), max(reach, until)
    for kind in _TABLES:
        sides = [_recorded(database, kind, branch, until), _imported(data, kind, until)]
        if kind is _Sample:
            sides = [(row for row in side if is_kept(row[0], thinned_at)) for side in sides]
        elif kind is _Entry:
            sides = _without_dropped_entries([list(side) for side in sides])
        elif kind is _Away:
            sides = [_edges(side) for side in sides]
        for ours, theirs in itertools.zip_longest(*sides):
            if ours != theirs:
                differs_at = min(row[0] for row in (ours, theirs) if row)
                agreed = min(agreed, differs_at if kind in _BEGINNINGS else differs_at - 1)
                break
    return agreed


def _without_dropped_entries(sides: list[list[_Values]]) -> list[Iterator[_Values]]:
    """A full chronicle drops its oldest entries, which the other may still hold."""
    full = [side for side in sides if len(side) >= tables.CHRONICLE_LIMIT]
    since = max((side[-tables.CHRONICLE_LIMIT][0] for side in full), default=-1)
    return [(row for row in side if row[0] > since or row[1] == tables.CEREMONY) for side in sides]


def _edges(away: Iterable[_Values]) -> Iterator[_Values]:
    """The times at which being away begins or ends, however the stretches are cut."""
    times = (time for stretch in away for time in stretch)
    return ((time,) for time, same in itertools.groupby(times) if len(list(same)) % 2)


def _recorded(database: sqlite3.Connection, kind: type[_Line], branch: int, until: int) -> Iterator[_Values]:
    return database.execute(_TABLES[kind].query, {"branch": branch, "since": 0, "until": until, "step": 1})


def _imported(data: bytes, kind: type[_Line], until: int, since: int = BEFORE_FOUNDING) -> Iterator[_Values]:
    """The rows of one table in an exported record, in the form that `_recorded` gives."""
    tag = f'"{kind.__struct_config__.tag}"'.encode()
    for _, text in _numbered_lines(data):
        if tag in text and type(line := _LINES.decode(text)) is kind and line.time >= since:
            if line.time > until or (line.time == until and kind in _BEGINNINGS):
                return
            row = _with_json(
                kind, msgspec.structs.astuple(line), lambda value: msgspec.json.encode(value).decode()
            )
            yield (row[0], min(row[1], until)) if kind is _Away else row


def _with_json(kind: type[_Line], row: _Values, convert: Callable[[Any], object]) -> _Values:
    """Converts the one field, if any, that a table stores as JSON text."""
    if kind is _Sample:
        return row[0], convert(row[1])
    return (row[0], row[1], convert(row[2]), row[3]) if kind is _Entry else row


def _numbered_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """After the heading."""
    lines = itertools.islice(enumerate(io.BytesIO(data), 1), 1, None)
    return ((number, text) for number, text in lines if not text.isspace())


def _decoded(text: bytes) -> _Line:
    """Raises `ValueError`."""
    if len(text) > _MOST_LINE_BYTES:
        raise ValueError("too long")
    try:
        line = _LINES.decode(text)
    except msgspec.DecodeError as error:
        raise ValueError(error) from None
    if isinstance(line, _Sample) and not all(map(is_sound, line.readings.values())):
        raise ValueError("a figure cannot be charted")
    if isinstance(line, _Entry) and not _can_be_said(line.headline, _MOST_NESTING):
        raise ValueError("a headline cannot be shown")
    return line


def _can_be_said(part: Argument, depth: int) -> bool:
    match part:
        case Message():
            return depth > 0 and all(_can_be_said(each, depth - 1) for each in part.args.values())
        case Amount(value=number) | Percent(share=number):
            return is_sound(number)
        case _:
            return True

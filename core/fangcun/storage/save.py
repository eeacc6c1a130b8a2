"""The format of save.json: a game, the wall time that it has reached, and where it came from."""

import hashlib
import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.game.state import GameState
from fangcun.kernel.messages import Refused, excerpt
from fangcun.kernel.records import Count
from fangcun.storage import version
from fangcun.storage.document import MAX_BYTES, Damaged, check_values, parse
from fangcun.storage.files import read_at_most
from fangcun.storage.lineage import Lineage
from fangcun.storage.migrations import present_format, upgraded

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_LAST_MS = (datetime.max.replace(tzinfo=UTC) - _EPOCH) // _MILLISECOND
_CHECKSUM = re.compile(rb',"checksum":"([0-9a-f]{16})"}\s*\Z')


class ClockError(msgspec.Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True):
    """What the game knows to be wrong with the clock that gave `saved_at`. In milliseconds."""

    behind: Annotated[int, msgspec.Meta(ge=-_LAST_MS, le=_LAST_MS)] = 0
    """How far the clock is behind the time that the sect has lived to. Negative if it is ahead."""
    doubted: Count = 0
    """The part of a jump ahead that the player has yet to confirm or deny."""
    set_back: Count = 0
    """The part of `behind` that came from the latest jump back, which may be corrected by itself."""

    def date_of(self, wall_ms: int) -> int:
        """The best guess at the true time when the clock reads `wall_ms`."""
        return min(max(0, wall_ms + max(0, self.behind) - self.doubted), _LAST_MS)


class Away(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """A report of time away that the player has not dismissed."""

    report: Absence
    continues: bool
    """The player has done nothing since, so further time away adds to it."""


class Save(NamedTuple):
    game: Game
    saved_at: int
    """Milliseconds since 1970, UTC, by the clock of the computer that saved it."""
    lineage: Lineage = Lineage()
    clock: ClockError = ClockError()
    away: Away | None = None
    edited: bool = False
    """The file had a checksum once, and its bytes have changed since."""

    @property
    def date(self) -> int:
        """`saved_at`, corrected for a clock known to be wrong. This is the time to show."""
        return self.clock.date_of(self.saved_at)

    def overruling(self, other: Lineage, wall_ms: int) -> "Save":
        """A copy marked as the player's choice over `other`, so that a synced copy of `other` cannot replace
        it.
        """
        lineage = self.lineage.overruling(other)
        return self._replace(lineage=lineage.begun(self.game.now).with_choice(wall_ms))


class _File(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    format: int
    written_by: str = ""
    saved_at: str
    clock: ClockError = ClockError()
    lineage: Lineage = Lineage()
    away: Away | None = None
    game: GameState
    checksum: str = ""


class _Header(msgspec.Struct):
    lineage: Lineage = Lineage()


def encode(save: Save) -> bytes:
    """Raises `Refused` rather than write a number that would not load."""
    file = _File(
        format=present_format(),
        written_by=version.present(),
        saved_at=moment(save.saved_at).isoformat(timespec="milliseconds")[:-6] + "Z",
        clock=save.clock,
        lineage=save.lineage,
        away=save.away,
        game=save.game.state,
    )
    _check(file)
    body = msgspec.json.encode(file).removesuffix(b"}")
    return b'%s,"checksum":"%s"}\n' % (body, _checksum(body).encode())


def decode(data: bytes) -> Save:
    """Raises `Damaged`, or plain `Refused` for a save that a newer version wrote and this one cannot read."""
    document = parse(data)
    try:
        return _build(document, data)
    except Damaged:
        writer = document.get("written_by") if isinstance(document, dict) else None
        if isinstance(writer, str) and version.is_newer(writer):
            raise Refused("storage.flaw.newer", found=excerpt(writer, 20), known=version.present()) from None
        raise


def read(path: Path) -> Save:
    """As `decode`, with the file named in the refusal."""
    return decode_file(path, read_at_most(path, MAX_BYTES + 1))


def decode_file(path: Path, data: bytes) -> Save:
    """As `read`, for bytes that have been read already."""
    try:
        return decode(data)
    except Refused as flaw:
        raise type(flaw)("storage.unreadable", path=str(path), cause=flaw.reason) from flaw


def lineage_if_intact(data: bytes) -> Lineage | None:
    """Read a save's lineage without loading the sect.

    None unless these are exactly the bytes that the game wrote.
    """
    try:
        return msgspec.json.decode(data, type=_Header).lineage if _is_intact(data) else None
    except msgspec.DecodeError:
        return None


def moment(wall_ms: int) -> datetime:
    return _EPOCH + wall_ms * _MILLISECOND


def local_time(wall_ms: int, layout: str = "%Y-%m-%d %H:%M") -> str:
    try:
        return moment(wall_ms).astimezone().strftime(layout)
    except (OSError, OverflowError, ValueError):  # systems know no zone for the very ends of the calendar
        return moment(wall_ms).strftime(layout)


def _build(document: Any, data: bytes) -> Save:
    try:
        file = msgspec.convert(upgraded(document), _File, str_keys=True)
    except msgspec.ValidationError as error:
        raise Damaged("storage.flaw.wrong_shape", detail=excerpt(str(error), 200)) from None
    _check(file)
    saved_at = _milliseconds(file.saved_at)
    try:
        game = Game(file.game)
    except Refused as flaw:
        raise Damaged(flaw.reason.key, **flaw.reason.args) from flaw
    except Exception as error:  # whatever the rules make of figures that they could not have produced
        raise Damaged("storage.flaw.impossible", detail=excerpt(repr(error), 200)) from error
    lineage = file.lineage
    edited = bool(file.checksum or file.written_by) and not _is_intact(data)
    if edited or not lineage.runs:
        lineage = lineage.changed_outside(_checksum(data), game.now)
    return Save(game, saved_at, lineage, file.clock, file.away, edited)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _is_intact(data: bytes) -> bool:
    found = _CHECKSUM.search(data, max(0, len(data) - 64))
    return found is not None and found[1].decode() == _checksum(data[: found.start()])


def _check(file: _File) -> None:
    # Decimals are strings in the file, so only the typed state shows which values are numbers.
    check_values(msgspec.to_builtins(file, builtin_types=(Decimal,)))


def _milliseconds(text: str) -> int:
    try:
        # A time with no zone cannot be subtracted from the epoch: TypeError.
        wall_ms = (datetime.fromisoformat(text) - _EPOCH) // _MILLISECOND
        if moment(wall_ms) >= _EPOCH:
            return wall_ms
    except (ValueError, TypeError, OverflowError):
        pass
    raise Damaged("storage.flaw.bad_time", value=excerpt(text, 40))

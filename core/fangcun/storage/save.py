"""The format of save.json: a game and the wall time that it has reached."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import msgspec

from fangcun.game.game import Game
from fangcun.game.state import GameState
from fangcun.kernel.checks import UNKNOWN_CONTENT
from fangcun.kernel.messages import Refused, excerpt
from fangcun.storage.document import MAX_BYTES, Damaged, check_values, parse
from fangcun.storage.files import read_at_most
from fangcun.storage.migrations import present_format, upgraded

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_UNKNOWN_NAME = ("Object contains unknown field", "Invalid enum value", "Invalid value")
"""How msgspec reports a field, id or tag that a later version may well have written."""


class Save(NamedTuple):
    game: Game
    saved_at: int
    """Milliseconds since 1970, UTC."""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    saved_at: str
    game: GameState


def encode(save: Save) -> bytes:
    """Raises `Refused` rather than write a number that would not load."""
    saved_at = moment(save.saved_at).isoformat(timespec="milliseconds")[:-6] + "Z"
    file = _File(present_format(), saved_at, save.game.state)
    _check(file)
    return msgspec.json.encode(file) + b"\n"


def decode(data: bytes) -> Save:
    """Raises `Damaged`, or plain `Refused` for a save that another version of the game might read."""
    document = upgraded(parse(data))
    try:
        file = msgspec.convert(document, _File, str_keys=True)
    except msgspec.ValidationError as error:
        detail = excerpt(str(error), 200)
        if detail.startswith(_UNKNOWN_NAME):
            raise Refused("storage.flaw.unknown_name", detail=detail) from None
        raise Damaged("storage.flaw.wrong_shape", detail=detail) from None
    _check(file)
    saved_at = _milliseconds(file.saved_at)
    try:
        return Save(Game(file.game), saved_at)
    except Refused as flaw:
        if flaw.reason.key == UNKNOWN_CONTENT:
            raise
        raise Damaged(flaw.reason.key, **flaw.reason.args) from flaw
    except Exception as error:  # whatever the rules make of figures that they could not have produced
        raise Damaged("storage.flaw.impossible", detail=excerpt(repr(error), 200)) from error


def read(path: Path) -> Save:
    """As `decode`, with the file named in the refusal."""
    data = read_at_most(path, MAX_BYTES + 1)
    try:
        return decode(data)
    except Refused as flaw:
        raise type(flaw)("storage.unreadable", path=str(path), cause=flaw.reason) from flaw


def moment(wall_ms: int) -> datetime:
    return _EPOCH + wall_ms * _MILLISECOND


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

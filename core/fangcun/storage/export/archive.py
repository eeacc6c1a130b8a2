"""A whole sect in one zip file: its save, its record, the player's card sets and some settings."""

import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from fangcun.storage.document import MAX_MEGABYTES, Damaged
from fangcun.storage.export.card_sets import MOST_MEGABYTES, MOST_SETS, is_card_set, kept_card_sets
from fangcun.storage.export.zip_reading import Members, is_zip, opened_zip
from fangcun.storage.folder import DataFolder
from fangcun.storage.history import export
from fangcun.storage.save import Save, decode, read
from fangcun.storage.trial_load import play_on_trial, read_after_trial

SUFFIX = "fangcun"

_SAVE, _HISTORY, _SETTINGS = "save.json", "history.jsonl", "settings.json"
_HISTORY_MEGABYTES = 100
_SETTINGS_MEGABYTES = 1
_FAST = 1
"""zlib's quickest level. Rows of text shrink nearly as well with it."""


class Archive(NamedTuple):
    save: Save
    history: bytes | None = None
    """The history as JSON Lines, to pass to `History` as `imported`."""
    card_sets: Mapping[str, bytes] = {}
    """By file name."""
    settings: Mapping[str, Any] = {}
    """The settings as the file has them, unchecked. The desktop package picks out those that it knows."""


def pack(
    folder: DataFolder, save: bytes, history: bytes | None, settings: Mapping[str, Any] | None = None
) -> bytes:
    """Build an archive.

    `save` comes from `encode`, `history` from `HistoryReader.snapshot`, and the card sets from `folder`.
    """
    members = {
        _SAVE: save,
        _HISTORY: history,
        _SETTINGS: json.dumps(settings, indent=2).encode() if settings else None,
        **kept_card_sets(folder),
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            if data is not None:
                # A bare ZipInfo has a fixed date: zip cannot hold one before 1980, which a wrong clock gives.
                member = zipfile.ZipInfo(name)
                member.external_attr = 0o644 << 16
                archive.writestr(member, data, zipfile.ZIP_DEFLATED, _FAST)
    return file.getvalue()


def read_archive(path: Path) -> Archive:
    """Read an archive or a bare save, told apart by content.

    Every part is checked, and the save gets a trial load.
    """
    if not is_zip(path):
        return Archive(read_after_trial(path))
    with opened_zip(path, beside=_SAVE) as members:
        if "history.sqlite3" in members.names:
            raise Damaged("archive.flaw.database")
        card_sets = _card_sets(members)
        settings = _settings(members.read(_SETTINGS, _SETTINGS_MEGABYTES))
        history = members.read(_HISTORY, _HISTORY_MEGABYTES)
        save = _save(members)
        if history is not None:
            export.check(history, save.game.state.world.chance.seed)
        play_on_trial(save)
    return Archive(save, history, card_sets, settings)


def read_archived_save(path: Path) -> Save:
    """Read only the save of an archive, or a bare save, with no trial load."""
    if not is_zip(path):
        return read(path)
    with opened_zip(path, beside=_SAVE) as members:
        return _save(members)


def _save(members: Members) -> Save:
    return decode(members.read(_SAVE, MAX_MEGABYTES) or b"")


def _card_sets(members: Members) -> dict[str, bytes]:
    names = sorted(filter(is_card_set, members.names))
    if len(names) > MOST_SETS:
        raise Damaged("archive.flaw.many_card_sets", most=MOST_SETS)
    return {name: members.read(name, MOST_MEGABYTES) or b"" for name in names}


def _settings(data: bytes | None) -> dict[str, Any]:
    try:
        settings = {} if data is None else json.loads(data)
    except (ValueError, RecursionError):
        settings = None
    if not isinstance(settings, dict):
        raise Damaged("archive.flaw.settings")
    return settings

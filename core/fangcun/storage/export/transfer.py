"""Copies a sect out of or into a data folder."""

import contextlib
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fangcun.kernel.messages import Message, Refused, message
from fangcun.storage import backups
from fangcun.storage.files import set_aside, writable_target, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.history.backup import backup_of
from fangcun.storage.history.recorder import History
from fangcun.storage.lineage import Lineage
from fangcun.storage.lock import exclusive_lock
from fangcun.storage.save import Save, encode, read

if TYPE_CHECKING:  # the pet starts without the modules for archives
    from fangcun.storage.export.archive import Archive


def is_for_save_alone(path: Path) -> bool:
    return path.name.lower().endswith(".json")


def export_save(folder: DataFolder, save: Save, path: Path) -> None:
    check_destination(folder, path)
    write_atomically(path, encode(save))


def export_sect(
    folder: DataFolder,
    save: Save,
    path: Path,
    settings: Mapping[str, Any],
    record: Callable[[], bytes | None],
) -> Message | None:
    """Write an archive. If `record` is refused, the rest is still written, and the reason is returned."""
    from fangcun.storage.export.archive import pack

    check_destination(folder, path)
    history, left_out = None, None
    try:
        history = record()
    except Refused as refusal:
        left_out = message("export.without_record", cause=refusal.reason)
    write_atomically(path, pack(folder, encode(save), history, settings))
    return left_out


def check_destination(folder: DataFolder, path: Path) -> None:
    """Refuse to export over one of the data folder's own files.

    Only an import or the running game may replace those, since they keep a copy.
    """
    target = writable_target(path)
    own = (
        folder.save,
        folder.history,
        backup_of(folder.history),
        folder.lock,
        folder.settings,
        folder.backups,
    )
    if target.exists() and any(target.is_relative_to(os.path.realpath(each)) for each in own):
        raise Refused("storage.own_file", path=str(path))


def import_sect(folder: DataFolder, sect: "Archive", wall_ms: int) -> tuple[Path | None, list[Message]]:
    """Make `sect` the folder's own, while the game is closed.

    Returns where the save that it replaced is kept, and anything else that the player should be told.
    """
    with exclusive_lock(folder):
        kept, replaced = _keep_current(folder)
        save = sect.save.overruling(replaced, wall_ms)
        install(folder, save)
        runs = save.lineage.starts
        history = History(folder.history, save.game, new_branch=True, imported=sect.history, runs=runs)
        history.set_wall_time(save.date)
        history.close()
        notes = [history.trouble, *bring_card_sets(folder, sect)]
    return kept, [note for note in notes if note]


def bring_card_sets(folder: DataFolder, sect: "Archive") -> list[Message]:
    """Add an archive's card sets, and return what to tell the player.

    This is the last step of an import, and its failure does not undo the rest.
    """
    from fangcun.storage.export.card_sets import add_card_sets

    try:
        kept = add_card_sets(folder, sect.card_sets)
    except Refused as refusal:
        return [message("import.without_cards", cause=refusal.reason)]
    return [message("import.cards_kept", path=str(kept))] if kept else []


def install(folder: DataFolder, save: Save) -> None:
    """Write another sect over the save. Needs the folder's lock."""
    data = encode(save)
    # Back up first, so that a later fallback finds this sect and not the one that it replaced.
    backup = backups.add(folder, data, save.date)
    try:
        write_atomically(folder.save, data)
    except Refused:
        with contextlib.suppress(OSError):
            backup.unlink()
        raise


def _keep_current(folder: DataFolder) -> tuple[Path | None, Lineage]:
    """Keep a copy of the folder's present save. Returns where the copy is, and the save's lineage."""
    try:
        current = read(folder.save)
    except Refused:
        return set_aside(folder.save), Lineage()
    return backups.add(folder, encode(current), current.date, mark="replaced"), current.lineage

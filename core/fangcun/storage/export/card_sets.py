"""The player's Thunderstone card sets in a data folder: the one in use, and those that imports put by."""

import itertools
import os
import re
from collections.abc import Mapping
from pathlib import Path

from fangcun.sidegames.thunderstone.sheets.sheet import MOST_STORED_BYTES
from fangcun.storage.files import cannot_write, make_folder, read_at_most, write_atomically
from fangcun.storage.folder import DataFolder

IN_USE = "thunderstone-cards.csv"
MOST_SETS = 20
"""In one archive."""
MOST_MEGABYTES = MOST_STORED_BYTES // 2**20

_NAME = re.compile(r"thunderstone-cards(\.kept-[0-9]{1,6})?\.csv")


def is_card_set(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def kept_card_sets(folder: DataFolder) -> dict[str, bytes]:
    """By file name: the one in use, then the newest of the others, as many as an archive takes."""
    whole = ((name, data) for name, data in _card_sets(folder).items() if len(data) <= MOST_STORED_BYTES)
    return dict(itertools.islice(whole, MOST_SETS))


def add_card_sets(folder: DataFolder, card_sets: Mapping[str, bytes]) -> Path | None:
    """Put an archive's set in use, and keep every other set of either side. Needs the folder's lock.

    Returns where the set that was in use is kept, if another took its place.
    """
    if not card_sets:
        return None
    make_folder(folder.root)
    here = _card_sets(folder)
    earlier = here.pop(IN_USE, None)
    in_use = card_sets.get(IN_USE, earlier)
    kept = {data: folder.root / name for name, data in here.items()}
    for data in card_sets.values():
        if data != in_use and data not in kept:
            kept[data] = _free_name(folder)
            write_atomically(kept[data], data)
    if in_use is None or in_use == earlier:
        return None
    if earlier is not None and earlier not in kept:
        kept[earlier] = _free_name(folder)
        try:
            (folder.root / IN_USE).rename(kept[earlier])
        except OSError as error:
            raise cannot_write(kept[earlier], error) from error
    write_atomically(folder.root / IN_USE, in_use)
    return None if earlier is None else kept[earlier]


def _card_sets(folder: DataFolder) -> dict[str, bytes]:
    paths = [
        path for path in folder.root.glob("thunderstone-cards*") if is_card_set(path.name) and path.is_file()
    ]
    paths.sort(key=lambda path: (path.name == IN_USE, len(path.name), path.name), reverse=True)
    return {path.name: read_at_most(path, MOST_STORED_BYTES + 1) for path in paths}


def _free_name(folder: DataFolder) -> Path:
    paths = (folder.root / f"thunderstone-cards.kept-{number}.csv" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))

"""What ten packs add to the first whole picture and to memory, beside the same sect without them."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from _late_save import late_folder
from _on_screen import Row, judge, painted, pet_on, times_at_most
from _process_tree import memory_mb
from _whole_picture import film, whole_at
from PIL import Image

from fangcun.storage.folder import DataFolder
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.packs.starting import EXAMPLE, write_pack
from fangcun.storage.packs.texts import game_texts
from fangcun.text.spreadsheet import csv_file, guarded

PACKS = 10
STARTS = 7
SETTLE_S = 8


def install_packs(data: Path, authors: Path) -> None:
    """Each is the example with a translation of the whole game, and is followed as an author's folder is."""
    rows = [[*map(guarded, (row.english, row.chinese, row.chinese))] for row in game_texts()]
    shelf = Shelf(DataFolder.locate(data))
    for number in range(PACKS):
        write_pack(folder := authors / f"pack-{number}", EXAMPLE)
        (folder / "french.csv").write_bytes(csv_file([("english", "chinese", "translation"), *rows]))
        shelf.install(folder)


def measure(wallpaper: Image.Image) -> list[Row]:
    with (
        tempfile.TemporaryDirectory() as authors,
        late_folder(language="en") as bare,
        late_folder(language="en") as packed,
    ):
        install_packs(packed, Path(authors))
        starts: dict[Path, list[float]] = {packed: [], bare: []}
        memory: dict[Path, float] = {}
        # In turns, so that both meet the same load. The first of each upgrades the save, and is not timed.
        for turn in range(STARTS + 1):
            for folder, seconds in starts.items():
                with painted(pet_on(folder), wallpaper) as (pid, started):
                    took = whole_at(film()) - started
                    if turn:
                        seconds.append(took)
                    if turn == STARTS:
                        time.sleep(SETTLE_S)
                        memory[folder] = memory_mb(pid)
    with_packs, without = map(statistics.median, starts.values())
    return [
        times_at_most("first whole picture with ten packs, s", with_packs, without, 1.1),
        times_at_most("memory (PSS) with none on show, MB", memory[packed], memory[bare], 1.02),
    ]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="none"))

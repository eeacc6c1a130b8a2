"""A new sect's first picture, memory and CPU at rest, beside a blank window's."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from _on_screen import Row, beside_blank, first_pictures, from_source, judge, lively, pet_on
from PIL import Image


@contextmanager
def empty_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def measure(wallpaper: Image.Image) -> list[Row]:
    with empty_folder() as folder:
        pet = lively(pet_on(folder), wallpaper)
    first, blank = first_pictures([from_source()], empty_folder, wallpaper)
    rate = pet.pictures_a_second
    return [
        *beside_blank(pet, first, blank, wallpaper),
        Row("pictures a second", rate, 0, "at least 10", rate >= 10),
    ]


if __name__ == "__main__":
    sys.exit(judge(measure))

"""A new sect's first paint, memory and CPU at rest, beside a blank window's."""

import sys
import tempfile
from pathlib import Path

from _on_screen import Row, beside_blank, judge, lively, pet_on
from PIL import Image


def measure(wallpaper: Image.Image) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        pet = lively(pet_on(Path(folder)), wallpaper)
        rows, rate = beside_blank(pet, Path(folder), wallpaper), pet.pictures_a_second
    return [*rows, Row("pictures a second", rate, 0, "at least 10", rate >= 10)]


if __name__ == "__main__":
    sys.exit(judge(measure))

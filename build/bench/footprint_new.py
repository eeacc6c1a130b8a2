"""A new sect's first paint, memory and CPU at rest, beside a blank window's."""

import sys
import tempfile
from pathlib import Path

from _on_screen import Row, judge, start_and_rest
from PIL import Image


def measure(wallpaper: Image.Image) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        return start_and_rest(Path(folder), wallpaper)


if __name__ == "__main__":
    sys.exit(judge(measure))

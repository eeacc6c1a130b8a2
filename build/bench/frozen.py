"""The frozen program's first whole picture, with a last-realm sect, beside a blank window's."""

import os
import subprocess
import sys

from _late_save import late_folder
from _on_screen import HERE, Row, first_pictures, judge, times_at_most
from PIL import Image


def measure(wallpaper: Image.Image) -> list[Row]:
    env = {**os.environ, "PYTHONPATH": str(HERE.parent)}
    program = subprocess.check_output(
        [sys.executable, "-m", "shipping", "frozen"], env=env, text=True
    ).strip()
    first, blank = first_pictures([[program]], late_folder, wallpaper)
    return [times_at_most("frozen first whole picture, s", first, blank, 2)]


if __name__ == "__main__":
    sys.exit(judge(measure))

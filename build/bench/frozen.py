"""The frozen program's first paint, with a last-realm sect, beside a blank window's."""

import os
import statistics
import subprocess
import sys

from _last_realm import last_realm_folder
from _on_screen import BLANK, HERE, Row, judge, painted, times_at_most
from PIL import Image

STARTS = 5


def measure(wallpaper: Image.Image) -> list[Row]:
    env = {**os.environ, "PYTHONPATH": str(HERE.parent)}
    program = subprocess.check_output(
        [sys.executable, "-m", "shipping", "frozen"], env=env, text=True
    ).strip()
    pet: list[float] = []
    blank: list[float] = []
    with last_realm_folder() as folder:
        for _ in range(STARTS):  # in turns, so that both meet the same load
            for command, starts in ((BLANK, blank), ([program, "--data-dir", str(folder)], pet)):
                with painted(command, wallpaper) as (_pid, seconds):
                    starts.append(seconds)
    return [times_at_most("frozen first paint, s", statistics.median(pet), statistics.median(blank), 2)]


if __name__ == "__main__":
    sys.exit(judge(measure))

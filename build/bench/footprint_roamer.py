"""What one roaming companion adds to a new sect's CPU, beside the same sect with everyone at home."""

import json
import sys
import tempfile
from pathlib import Path

from _on_screen import Row, at_rest, judge, painted, pet_on
from PIL import Image

from fangcun.storage.folder import DataFolder

FOUNDER = 1
REST_S = 120
MOST_ADDED = 0.7


def cpu_percent(wallpaper: Image.Image, roaming: list[int]) -> float:
    with tempfile.TemporaryDirectory() as root:
        DataFolder.locate(Path(root)).settings.write_text(json.dumps({"roaming": roaming}))
        with painted(pet_on(Path(root)), wallpaper) as (pid, _seconds):
            return at_rest(pid, REST_S).cpu_percent


def measure(wallpaper: Image.Image) -> list[Row]:
    at_home, out = cpu_percent(wallpaper, []), cpu_percent(wallpaper, [FOUNDER])
    target = f"{out - at_home:+.2f}, at most +{MOST_ADDED}"
    return [Row("CPU with one roamer, % of a core", out, at_home, target, out - at_home <= MOST_ADDED)]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="at home"))

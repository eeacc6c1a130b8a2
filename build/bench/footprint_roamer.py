"""What one roaming companion adds to a new sect's CPU, beside the same sect with everyone at home.

Both run at once, so that they meet the same load.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from _on_screen import SETTLE_S, Row, cpu_percents, judge, pet_on, running
from PIL import Image

from fangcun.storage.folder import DataFolder

FOUNDER = 1
REST_S = 120
MOST_ADDED = 0.7


def start(stack: ExitStack, roaming: list[int]) -> int:
    root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    DataFolder.locate(root).settings.write_text(json.dumps({"roaming": roaming}))
    return stack.enter_context(running(pet_on(root)))


def measure(wallpaper: Image.Image) -> list[Row]:
    with ExitStack() as stack:
        pids = [start(stack, []), start(stack, [FOUNDER])]
        time.sleep(SETTLE_S)
        at_home, out = cpu_percents(pids, REST_S)
        looking = ["xdotool", "search", "--onlyvisible", "--name", "^fangcun roamer$"]
        if subprocess.run(looking, capture_output=True, check=False).returncode:
            raise SystemExit("nobody was out on the desktop")
    target = f"{out - at_home:+.2f}, at most +{MOST_ADDED}"
    return [Row("CPU with one roamer, % of a core", out, at_home, target, out - at_home <= MOST_ADDED)]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="at home"))

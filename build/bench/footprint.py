"""The pet's memory, first paint and CPU at rest, beside a blank window's on the same virtual desktop."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from _process_tree import cpu_seconds, memory_mb, shares_web_engine
from PIL import Image, ImageChops, ImageGrab

HERE = Path(__file__).resolve().parent
SCREEN = "800x600"
STARTS = 5
SETTLE_S = 15
REST_S = 40
PICTURE_EVERY_S = 1.3
"""Out of step with the pet's two-second loops."""
PATIENCE_S = 60

PAINTED_PIXELS = 1000
"""The blank window's square has 1,600."""
ISLAND = (404, 204, 784, 474)
"""Where a new pet stands on this screen, less the numbers under it: only the scene counts as movement."""
MOVED_PIXELS = 50


class Rest(NamedTuple):
    memory_mb: float
    cpu_percent: float
    moving_share: float
    """Of pictures taken during the same span, how many differed from the one before."""


def changed_pixels(before: Image.Image, after: Image.Image) -> int:
    return before.width * before.height - ImageChops.difference(before, after).convert("L").histogram()[0]


@contextmanager
def painted(command: Sequence[str], wallpaper: Image.Image) -> Iterator[tuple[int, float]]:
    """Runs the command. Gives its process id, and the seconds until the screen showed something of it."""
    area = (0, 100, *wallpaper.size)  # below the tray

    def wait_until(shows: bool) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while (changed_pixels(wallpaper.crop(area), ImageGrab.grab(area)) >= PAINTED_PIXELS) != shows:
            if time.monotonic() > deadline:
                raise SystemExit(f"{' '.join(command)} did not {'paint' if shows else 'go away'}")
            time.sleep(0.03)

    wait_until(shows=False)
    started = time.monotonic()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(shows=True)
            yield process.pid, time.monotonic() - started
        finally:
            process.terminate()


def at_rest(pid: int, seconds: float) -> Rest:
    time.sleep(SETTLE_S)
    pictures = []
    cpu, started = cpu_seconds(pid), time.monotonic()
    for _ in range(round(seconds / PICTURE_EVERY_S)):
        pictures.append(ImageGrab.grab(ISLAND))
        time.sleep(PICTURE_EVERY_S)
    percent = 100 * (cpu_seconds(pid) - cpu) / (time.monotonic() - started)
    moved = [changed_pixels(*pair) >= MOVED_PIXELS for pair in pairwise(pictures)]
    if shares_web_engine(pid):
        print("Another program is running Qt's web engine: close it, or the memory figures do not compare.")
    return Rest(memory_mb(pid), percent, statistics.mean(moved))


def measure(folder: str) -> bool:
    commands = {
        "blank": [sys.executable, str(HERE / "_blank_window.py")],
        "pet": [sys.executable, "-m", "fangcun_desktop", "--data-dir", folder],
    }
    subprocess.run(["xdotool", "mousemove", "0", "0"], check=True)
    wallpaper = ImageGrab.grab()
    starts: dict[str, list[float]] = {name: [] for name in commands}
    # In turns, so that both meet the same load; one at a time, so that they share no memory.
    for _ in range(STARTS):
        for name, command in commands.items():
            with painted(command, wallpaper) as (_pid, seconds):
                starts[name].append(seconds)
    with painted(commands["pet"], wallpaper) as (pid, _seconds):
        pet = at_rest(pid, REST_S)
    with painted(commands["blank"], wallpaper) as (pid, _seconds):
        blank = at_rest(pid, REST_S / 4)

    pet_start, blank_start = statistics.median(starts["pet"]), statistics.median(starts["blank"])
    memory, start = pet.memory_mb / blank.memory_mb, pet_start / blank_start
    rows = [
        ("memory (PSS), MB", pet.memory_mb, blank.memory_mb, f"{memory:.2f}x, at most 1.3x", memory <= 1.3),
        ("first paint, s", pet_start, blank_start, f"{start:.2f}x, at most 2x", start <= 2),
        ("CPU at rest, % of a core", pet.cpu_percent, blank.cpu_percent, "at most 2", pet.cpu_percent <= 2),
        (
            "pictures that moved, share",
            pet.moving_share,
            blank.moving_share,
            "at least 0.5",
            pet.moving_share >= 0.5,
        ),
    ]
    print(f"{'':28}{'pet':>8}{'blank':>8}  target")
    for name, ours, theirs, target, met in rows:
        print(f"{name:28}{ours:8.2f}{theirs:8.2f}  {target:22}{'met' if met else 'MISSED'}")
    return all(met for *_, met in rows)


def main() -> int:
    if sys.platform != "linux":
        sys.exit("this benchmark needs Linux: it reads /proc and runs on a virtual X11 desktop")
    if sys.argv[1:] != ["--inside"]:
        command = ["bash", str(HERE.parent / "virtual-desktop"), sys.executable, __file__, "--inside"]
        return subprocess.run(command, env={**os.environ, "VD_SIZE": SCREEN}, check=False).returncode
    with tempfile.TemporaryDirectory() as folder:
        return 0 if measure(folder) else 1


if __name__ == "__main__":
    sys.exit(main())

"""What the footprint benchmarks share: a virtual desktop, a window measured on it, and the verdict."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from _earlier import THIS
from _process_tree import cpu_seconds, memory_mb, shares_web_engine
from _whole_picture import ISLAND, film, whole_at
from PIL import Image, ImageChops, ImageGrab

HERE = Path(__file__).resolve().parent
BLANK = [sys.executable, str(HERE / "_blank_window.py")]
SCREEN = "800x600"
STARTS = 5
SETTLE_S = 15
REST_S = 200
"""Long enough for four scenes, the first drawing of their poses, and six autosaves."""
PICTURE_EVERY_S = 1.9
"""Out of step with the pet's loops, so that two pictures seldom catch the same frame."""
PATIENCE_S = 60

PAINTED_PIXELS = 1000
"""A window counts as painted once so many pixels have changed. The blank window's square has 1,600."""
MOVED_PIXELS = 50
FILM_S = 10


class Rest(NamedTuple):
    memory_mb: float
    """The mean over the rest, since the page's garbage comes and goes by several megabytes."""
    cpu_percent: float
    moving_share: float
    """The share of the pictures taken meanwhile that differed from the one before."""
    pictures_a_second: float = 0


class Row(NamedTuple):
    name: str
    pet: float
    baseline: float
    target: str
    met: bool


def at_most(name: str, pet: float, baseline: float, limit: float) -> Row:
    return Row(name, pet, baseline, f"at most {limit}", pet <= limit)


def times_at_most(name: str, pet: float, baseline: float, limit: float) -> Row:
    return Row(name, pet, baseline, f"{pet / baseline:.2f}x, at most {limit}x", pet <= limit * baseline)


def from_source(python: Path = THIS.python) -> list[str]:
    return [str(python), "-m", "fangcun_desktop"]


def pet_on(folder: Path, python: Path = THIS.python) -> list[str]:
    return [*from_source(python), "--data-dir", str(folder)]


def changed_pixels(before: Image.Image, after: Image.Image) -> int:
    return before.width * before.height - ImageChops.difference(before, after).convert("L").histogram()[0]


@contextmanager
def running(command: Sequence[str], **env: str) -> Iterator[int]:
    """Gives the process id."""
    with subprocess.Popen(command, env={**os.environ, **env}, stderr=subprocess.DEVNULL) as process:
        try:
            yield process.pid
        finally:
            process.terminate()


def wait_until(wallpaper: Image.Image, *, shows: bool) -> None:
    area = (0, 100, *wallpaper.size)  # below the tray
    deadline = time.monotonic() + PATIENCE_S
    while (changed_pixels(wallpaper.crop(area), ImageGrab.grab(area)) >= PAINTED_PIXELS) != shows:
        if time.monotonic() > deadline:
            raise SystemExit(f"the window did not {'paint' if shows else 'go away'}")
        time.sleep(0.03)


@contextmanager
def painted(command: Sequence[str], wallpaper: Image.Image, **env: str) -> Iterator[tuple[int, float]]:
    """Runs the command until the screen shows something of it. Gives its process id, and when it started."""
    wait_until(wallpaper, shows=False)
    started = time.monotonic()
    with running(command, **env) as pid:
        wait_until(wallpaper, shows=True)
        yield pid, started


def first_pictures(
    programs: Sequence[Sequence[str]],
    new_folder: Callable[[], AbstractContextManager[Path]],
    wallpaper: Image.Image,
) -> list[float]:
    """The median seconds to each pet's first whole picture and, last, to the blank window's square.

    They start in turns, so that all meet the same load. Each pet has run once on its folder, so that no
    start has a save to upgrade.
    """
    starts: list[list[float]] = [[] for _ in (*programs, BLANK)]
    with ExitStack() as stack:
        pets = [[*program, "--data-dir", str(stack.enter_context(new_folder()))] for program in programs]
        for _ in range(1 + STARTS):
            for command, seconds in zip((*pets, BLANK), starts, strict=True):
                with painted(command, wallpaper) as (_pid, started):
                    seconds.append((time.monotonic() if command is BLANK else whole_at(film())) - started)
    return [statistics.median(seconds[1:]) for seconds in starts]


def cpu_percents(pids: list[int], seconds: float) -> list[float]:
    """Each program's share of a core over the same span."""
    before, started = [cpu_seconds(pid) for pid in pids], time.monotonic()
    time.sleep(seconds)
    used = [cpu_seconds(pid) - earlier for pid, earlier in zip(pids, before, strict=True)]
    span = time.monotonic() - started
    return [round(100 * each / span, 3) for each in used]


def at_rest(pid: int, seconds: float, settle_s: float = SETTLE_S) -> Rest:
    time.sleep(settle_s)
    pictures, memory = [], []
    cpu, started = cpu_seconds(pid), time.monotonic()
    for _ in range(round(seconds / PICTURE_EVERY_S)):
        pictures.append(ImageGrab.grab(ISLAND))
        memory.append(memory_mb(pid))
        time.sleep(PICTURE_EVERY_S)
    percent = 100 * (cpu_seconds(pid) - cpu) / (time.monotonic() - started)
    moved = [changed_pixels(*pair) >= MOVED_PIXELS for pair in pairwise(pictures)]
    if shares_web_engine(pid):
        print("Another program is running Qt's web engine: close it, or the memory figures do not compare.")
    return Rest(statistics.mean(memory), percent, statistics.mean(moved))


def pictures_a_second() -> float:
    """How often the island changes, by looking at the screen as fast as it can be read."""
    changes, last, started = 0, ImageGrab.grab(ISLAND).tobytes(), time.monotonic()
    while (seconds := time.monotonic() - started) < FILM_S:
        picture = ImageGrab.grab(ISLAND).tobytes()
        changes += picture != last
        last = picture
    return changes / seconds


def blank_at_rest(wallpaper: Image.Image) -> Rest:
    with painted(BLANK, wallpaper) as (pid, _started):
        return at_rest(pid, 10)


def lively(command: Sequence[str], wallpaper: Image.Image) -> Rest:
    """A pet at rest, which is then filmed."""
    with painted(command, wallpaper) as (pid, _started):
        return at_rest(pid, REST_S)._replace(pictures_a_second=pictures_a_second())


def beside_blank(pet: Rest, first_s: float, blank_first_s: float, wallpaper: Image.Image) -> list[Row]:
    blank, moved = blank_at_rest(wallpaper), pet.moving_share
    return [
        at_most("CPU at rest, % of a core (blank)", pet.cpu_percent, blank.cpu_percent, 2),
        times_at_most("first whole picture, s (blank)", first_s, blank_first_s, 2),
        times_at_most("memory (PSS), MB (blank)", pet.memory_mb, blank.memory_mb, 1.3),
        Row("pictures that moved, share (blank)", moved, blank.moving_share, "at least 0.5", moved >= 0.5),
    ]


def judge(measure: Callable[[Image.Image], list[Row]], baseline: str = "blank") -> int:
    """Runs the calling script again on a virtual desktop, where `measure` is given the bare wallpaper."""
    if sys.platform != "linux":
        sys.exit("this benchmark needs Linux: it reads /proc and runs on a virtual X11 desktop")
    if sys.argv[1:] != ["--inside"]:
        command = ["bash", str(HERE.parent / "virtual-desktop"), sys.executable, sys.argv[0], "--inside"]
        return subprocess.run(command, env={**os.environ, "VD_SIZE": SCREEN}, check=False).returncode
    subprocess.run(["xdotool", "mousemove", "0", "0"], check=True)
    rows = measure(ImageGrab.grab())
    print(f"{'':48}{'pet':>8}{baseline:>8}  target")
    for name, ours, theirs, target, met in rows:
        print(f"{name:48}{ours:8.2f}{theirs:8.2f}  {target:24}{'met' if met else 'MISSED'}")
    return 0 if all(row.met for row in rows) else 1

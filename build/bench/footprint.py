"""A last-realm pet's first paint, memory, and CPU at rest and in quiet mode, beside a blank window's."""

import statistics
import sys

from _last_realm import last_realm_folder
from _on_screen import BLANK, Row, at_most, at_rest, blank_at_rest, judge, painted, pet_on, times_at_most
from PIL import Image

STARTS = 5
REST_S = 60
"""Holds two autosaves and a write of the history."""


def measure(wallpaper: Image.Image) -> list[Row]:
    with last_realm_folder() as folder:
        pet_starts: list[float] = []
        blank_starts: list[float] = []
        # In turns, so that both meet the same load; one at a time, so that they share no memory.
        for _ in range(STARTS):
            for command, starts in ((BLANK, blank_starts), (pet_on(folder), pet_starts)):
                with painted(command, wallpaper) as (_pid, seconds):
                    starts.append(seconds)
        with painted(pet_on(folder), wallpaper) as (pid, _seconds):
            pet = at_rest(pid, REST_S)
    with last_realm_folder(quiet=True) as folder, painted(pet_on(folder), wallpaper) as (pid, _seconds):
        quiet = at_rest(pid, REST_S)
    blank = blank_at_rest(wallpaper)
    return [
        times_at_most("first paint, s", statistics.median(pet_starts), statistics.median(blank_starts), 2),
        times_at_most("memory (PSS), MB", pet.memory_mb, blank.memory_mb, 1.3),
        at_most("CPU at rest, % of a core", pet.cpu_percent, blank.cpu_percent, 2),
        Row(
            "pictures that moved, share",
            pet.moving_share,
            blank.moving_share,
            "at least 0.5",
            pet.moving_share >= 0.5,
        ),
        at_most("CPU in quiet mode, % of a core", quiet.cpu_percent, blank.cpu_percent, 0.5),
    ]


if __name__ == "__main__":
    sys.exit(judge(measure))

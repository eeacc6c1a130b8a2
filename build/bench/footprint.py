"""A last-realm pet's first paint, memory, and CPU at rest and in quiet mode, beside a blank window's."""

import sys

from _last_realm import last_realm_folder
from _on_screen import REST_S, Row, at_most, at_rest, judge, painted, pet_on, start_and_rest
from PIL import Image


def measure(wallpaper: Image.Image) -> list[Row]:
    with last_realm_folder() as folder:
        rows = start_and_rest(folder, wallpaper)
    with last_realm_folder(quiet=True) as folder, painted(pet_on(folder), wallpaper) as (pid, _seconds):
        quiet = at_rest(pid, REST_S)
    return [*rows, at_most("CPU in quiet mode, % of a core", quiet.cpu_percent, rows[0].baseline, 0.5)]


if __name__ == "__main__":
    sys.exit(judge(measure))

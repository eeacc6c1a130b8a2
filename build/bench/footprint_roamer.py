"""What one roaming companion adds to a last-realm pet's CPU, beside the same pet with everyone at home."""

import sys

from _last_realm import last_realm_folder
from _on_screen import REST_S, Row, at_rest, judge, painted, pet_on
from PIL import Image

FOUNDER = 1
MOST_ADDED = 0.7


def cpu_percent(wallpaper: Image.Image, roaming: list[int]) -> float:
    with last_realm_folder(roaming=roaming) as folder, painted(pet_on(folder), wallpaper) as (pid, _seconds):
        return at_rest(pid, REST_S).cpu_percent


def measure(wallpaper: Image.Image) -> list[Row]:
    at_home, out = cpu_percent(wallpaper, []), cpu_percent(wallpaper, [FOUNDER])
    target = f"{out - at_home:+.2f}, at most +{MOST_ADDED}"
    return [Row("CPU with one roamer, % of a core", out, at_home, target, out - at_home <= MOST_ADDED)]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="at home"))

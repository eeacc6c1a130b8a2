"""A late pet's first picture, and its costs at rest, beside an earlier commit's and a blank window's."""

import sys

from _earlier import THIS, earlier
from _late_save import late_folder
from _on_screen import Row, beside_blank, first_pictures, from_source, judge, lively, pet_on, times_at_most
from _process_tree import uncache_libraries
from PIL import Image


def measure(wallpaper: Image.Image) -> list[Row]:
    other = earlier()
    for checkout in (other, THIS):
        uncache_libraries(checkout.python)
    # One at a time, so that they share no memory.
    with late_folder() as folder:
        then = lively(pet_on(folder, other.python), wallpaper)
    with late_folder() as folder:
        now = lively(pet_on(folder), wallpaper)
    first, first_then, blank = first_pictures(
        [from_source(), from_source(other.python)], late_folder, wallpaper
    )
    name, rate = other.name, now.pictures_a_second
    return [
        times_at_most(f"CPU at rest, % of a core ({name})", now.cpu_percent, then.cpu_percent, 0.75),
        times_at_most(f"memory (PSS), MB ({name})", now.memory_mb, then.memory_mb, 1),
        times_at_most(f"first whole picture, s ({name})", first, first_then, 1),
        Row(f"pictures a second ({name})", rate, then.pictures_a_second, "at least 10", rate >= 10),
        *beside_blank(now, first, blank, wallpaper),
    ]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="other"))

"""A late pet that has been hidden for ten minutes, and its return, beside an earlier commit's."""

import subprocess
import sys
import time

from _earlier import THIS, Checkout, earlier
from _late_save import late_folder
from _on_screen import (
    SETTLE_S,
    Rest,
    Row,
    at_most,
    at_rest,
    first_pictures,
    from_source,
    judge,
    painted,
    pet_on,
    times_at_most,
    wait_until,
)
from _process_tree import uncache_libraries
from _whole_picture import film, whole_at
from PIL import Image

HIDDEN_S = 600
REST_S = 60
"""The last part of that time, in which it is measured."""


def press_the_hotkey() -> None:
    subprocess.run(["xdotool", "key", "ctrl+alt+shift+h"], check=True)


def hidden(checkout: Checkout, wallpaper: Image.Image) -> tuple[Rest, float]:
    """What it costs while hidden, and the seconds from the hotkey to a whole picture."""
    with late_folder() as folder, painted(pet_on(folder, checkout.python), wallpaper) as (pid, _started):
        time.sleep(SETTLE_S)
        press_the_hotkey()
        wait_until(wallpaper, shows=False)
        rest = at_rest(pid, REST_S, settle_s=HIDDEN_S - REST_S)
        pressed = time.monotonic()
        press_the_hotkey()
        wait_until(wallpaper, shows=True)
        return rest, whole_at(film()) - pressed


def measure(wallpaper: Image.Image) -> list[Row]:
    other = earlier()
    for checkout in (other, THIS):
        uncache_libraries(checkout.python)
    # One at a time, so that they share no memory.
    (then, _), (now, back_s) = (hidden(checkout, wallpaper) for checkout in (other, THIS))
    first_then, _ = first_pictures([from_source(other.python)], late_folder, wallpaper)
    return [
        times_at_most(f"memory while hidden (PSS), MB ({other.name})", now.memory_mb, then.memory_mb, 0.6),
        times_at_most(f"back on screen, s ({other.name}'s first picture)", back_s, first_then, 1.5),
        at_most(f"CPU while hidden, % of a core ({other.name})", now.cpu_percent, then.cpu_percent, 0.3),
    ]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="other"))

"""What a last-realm pet gives back after every panel has been opened and closed, beside a blank window."""

import sys
import time

from _last_realm import last_realm_folder
from _on_screen import Row, blank_at_rest, judge, painted, pet_on, times_at_most
from _process_tree import memory_mb
from _remote import attached, free_address
from PIL import Image

LOOK_S = 1.5
RELEASE_S = 120
"""The time allowed for memory to be given back."""


def measure(wallpaper: Image.Image) -> list[Row]:
    address = free_address()
    with (
        last_realm_folder() as folder,
        painted(pet_on(folder), wallpaper, QTWEBENGINE_REMOTE_DEBUGGING=address) as (pid, _started),
    ):
        with attached(address) as remote:
            for kind, screen in remote.screens():
                remote.visit(kind, screen, LOOK_S)
        time.sleep(RELEASE_S)
        after_panels = memory_mb(pid)
    blank = blank_at_rest(wallpaper)
    return [times_at_most("memory after every panel (PSS), MB", after_panels, blank.memory_mb, 1.3)]


if __name__ == "__main__":
    sys.exit(judge(measure))

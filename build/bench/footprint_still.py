"""A late pet's CPU in quiet mode, under reduced motion and while hidden, beside an earlier commit's.

All six run at once, so that they meet the same load.
"""

import sys
import time
from contextlib import ExitStack

from _earlier import THIS, Checkout, earlier
from _late_save import late_folder
from _on_screen import SETTLE_S, Row, at_most, cpu_percents, judge, pet_on, running, times_at_most
from _remote import act, attached, free_address
from PIL import Image

DISCARD_S = 65
"""A hidden page is discarded after a minute."""
REST_S = 120
MOST_WHEN_QUIET = 0.5


def start(stack: ExitStack, checkout: Checkout, state: str) -> int:
    folder = stack.enter_context(late_folder(quiet=state == "quiet", reduce_motion=state == "reduced motion"))
    if state != "hidden":
        return stack.enter_context(running(pet_on(folder, checkout.python)))
    address = free_address()
    pid = stack.enter_context(running(pet_on(folder, checkout.python), QTWEBENGINE_REMOTE_DEBUGGING=address))
    time.sleep(SETTLE_S)
    with attached(address) as remote:
        act(remote.pet, type="hide_pet")
    return pid


def measure(wallpaper: Image.Image) -> list[Row]:
    other, states = earlier(), ("hidden", "quiet", "reduced motion")
    with ExitStack() as stack:
        pids = [start(stack, checkout, state) for state in states for checkout in (THIS, other)]
        time.sleep(DISCARD_S)
        percents = cpu_percents(pids, REST_S)
    pairs = dict(zip(states, zip(percents[::2], percents[1::2], strict=True), strict=True))
    return [
        *(times_at_most(f"CPU {state}, % of a core ({other.name})", *pairs[state], 1) for state in states),
        at_most(f"CPU quiet, % of a core ({other.name})", *pairs["quiet"], MOST_WHEN_QUIET),
    ]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="other"))

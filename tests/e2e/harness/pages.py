"""Waits until a page is ready for the next step, so that a test acts on what a player would see."""

import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.e2e.harness.desktop import PATIENCE_S

_SCRIPT = Path(__file__).with_name("page.js").read_text("utf-8")
_LAG = Path(__file__).with_name("lag.js").read_text("utf-8")
_PATIENCE_MS = PATIENCE_S * 1000
_HELD_S, _LET_GO_S = 0.15, 0.35
"""`onePress.ts` may take a key for held if it is down longer than the first and back within the second."""


def _call(target, call):
    """Runs a function of `page.js` in a page, or on a locator's `element`."""
    return target.evaluate(f"(element) => {{ {_SCRIPT}\n return harness.{call}; }}")


def settle(page):
    """Waits until the game has answered all that the page has sent, and the page has drawn the answers."""
    _call(page, f"settle({_PATIENCE_MS})")


def round_trip(page):
    """Waits until the page and the shell have each had what the other sent. The game may still be busy."""
    page.evaluate("fangcun.send({})")  # which the shell refuses at once


def settled(element):
    """The same locator, once it is there and no view that could replace it is on its way."""
    element.wait_for()
    settle(element.page)
    return element


def press_key(target, *keys):
    """Presses each key in a settled page. A locator is given the focus first."""
    page = target.page if isinstance(target, Locator) else target
    for key in keys:
        if target is page:
            settle(page)
        else:
            settled(target).focus()
            expect(target).to_be_focused()
        pressed_at = time.monotonic()
        page.keyboard.press(key)  # which lets go only when the page has dealt with the press
        if time.monotonic() - pressed_at > _HELD_S:
            time.sleep(_LET_GO_S)


def stand_still(element):
    """Waits for the end of any animation that carries the element, such as a dialog's unrolling."""
    _call(element, "standsStill(element)")


def wait_for_paint(page):
    """The web engine drops clicks until a page has first been painted."""
    assert _call(page, f"isPainted({_PATIENCE_MS})"), "the page was never painted"


def listen_afresh(page):
    _call(page, "listenAfresh()")


def is_pointed_at(element):
    """Whether the real pointer has come to the element since `listen_afresh`."""
    return _call(element, f"isPointedAt(element, {_PATIENCE_MS})")


@contextmanager
def hearing(page, release, count=1):
    """Ends when the page has heard this release, "pointerup" or a key's name, of the input made inside."""
    listen_afresh(page)
    yield
    assert _call(page, f"hears({release!r}, {count}, {_PATIENCE_MS})"), f"the page never heard {release}"


def add_lag(page, longest_ms):
    page.evaluate(_LAG, longest_ms)

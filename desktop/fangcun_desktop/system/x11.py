"""Talks to the X server for window hints and bounds, fullscreen programs, the compositor and the hotkey."""

import contextlib
import logging
import os
import select
import threading
from typing import Any

from Xlib import XK, X, Xatom, error
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.base import Bounds, Callback

log = logging.getLogger(__name__)

_ADD, _FROM_APPLICATION, _ALL_WORKSPACES = 1, 1, 0xFFFFFFFF
_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)
"""Caps Lock and Num Lock count as modifiers, so each state of theirs needs a grab of its own."""
_NOT_ORDINARY = ("DESKTOP", "DOCK", "TOOLBAR", "MENU", "UTILITY", "SPLASH", "NOTIFICATION")
_UNREACHABLE = (error.DisplayError, error.XauthError, error.ConnectionClosedError, OSError)


class _Connection(Display):  # type: ignore[misc]
    def list_extensions(self) -> list[str]:
        """None is used, and Xlib would load and query each one that the server has."""
        return []


def connect() -> "X11 | None":
    try:
        return X11()
    except _UNREACHABLE as failure:
        log.warning("Could not reach the X server: %s", failure)
        return None


class X11:
    in_device_pixels = True

    def __init__(self) -> None:
        self._server: Any = _Connection()
        self._root = self._server.screen().root
        self._atom = self._server.get_atom  # which remembers its answers
        self._grab: _Grab | None = None

    def settle(self, window_id: int) -> None:
        skipped = self._atom("_NET_WM_STATE_SKIP_TASKBAR"), self._atom("_NET_WM_STATE_SKIP_PAGER")
        self._ask(window_id, "_NET_WM_STATE", [_ADD, *skipped, _FROM_APPLICATION, 0])
        self._ask(window_id, "_NET_WM_DESKTOP", [_ALL_WORKSPACES, _FROM_APPLICATION, 0, 0, 0])

    def bring_to_this_workspace(self, window_id: int) -> None:
        window = self._server.create_resource_object("window", window_id)
        here = self._numbers(self._root, "_NET_CURRENT_DESKTOP", Xatom.CARDINAL)
        if here and self._numbers(window, "_NET_WM_DESKTOP", Xatom.CARDINAL) not in (here, [_ALL_WORKSPACES]):
            self._ask(window_id, "_NET_WM_DESKTOP", [here[0], _FROM_APPLICATION, 0, 0, 0])

    def is_showing_desktop(self) -> bool:
        return any(self._numbers(self._root, "_NET_SHOWING_DESKTOP", Xatom.CARDINAL))

    def has_compositor(self) -> bool:
        return bool(
            self._server.get_selection_owner(self._atom(f"_NET_WM_CM_S{self._server.get_default_screen()}"))
        )

    def active_is_fullscreen(self) -> bool:
        active = self._numbers(self._root, "_NET_ACTIVE_WINDOW", Xatom.WINDOW)
        if not any(active):
            return False
        states = self._numbers(
            self._server.create_resource_object("window", active[0]), "_NET_WM_STATE", Xatom.ATOM
        )
        return (
            self._atom("_NET_WM_STATE_FULLSCREEN") in states
            and self._atom("_NET_WM_STATE_HIDDEN") not in states
        )

    def front_to_back(self) -> list[int]:
        return self._numbers(self._root, "_NET_CLIENT_LIST_STACKING", Xatom.WINDOW)[::-1]

    def bounds(self, window: int) -> Bounds | None:
        client = self._server.create_resource_object("window", window)
        try:
            if client.get_attributes().map_state != X.IsViewable or not self._is_ordinary(client):
                return None
            size, corner = client.get_geometry(), self._root.translate_coords(client, 0, 0)
        except error.XError:  # the window has just closed
            return None
        # A frame lies outside the client. One that draws its own has its shadow inside.
        frame, shadow = (self._margins(client, name) for name in ("_NET_FRAME_EXTENTS", "_GTK_FRAME_EXTENTS"))
        left, right, top, bottom = (out - within for out, within in zip(frame, shadow, strict=True))
        return corner.x - left, corner.y - top, size.width + left + right, size.height + top + bottom

    def grab(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        if self._grab:
            self._grab.end()
            self._grab = None
        if hotkey:
            with contextlib.suppress(*_UNREACHABLE):
                self._grab = _Grab(hotkey, on_press)
        return hotkey is None or self._grab is not None

    def _is_ordinary(self, client: Any) -> bool:
        kinds = self._numbers(client, "_NET_WM_WINDOW_TYPE", Xatom.ATOM)
        return not (
            any(self._atom(f"_NET_WM_WINDOW_TYPE_{kind}") in kinds for kind in _NOT_ORDINARY)
            or self._atom("_NET_WM_STATE_HIDDEN") in self._numbers(client, "_NET_WM_STATE", Xatom.ATOM)
        )

    def _margins(self, client: Any, name: str) -> list[int]:
        """Left, right, top and bottom."""
        return [*self._numbers(client, name, Xatom.CARDINAL), 0, 0, 0, 0][:4]

    def _ask(self, window_id: int, name: str, data: list[int]) -> None:
        """Send the window manager a request about a window."""
        self._root.send_event(
            ClientMessage(window=window_id, client_type=self._atom(name), data=(32, data)),
            event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask,
        )
        self._server.sync()

    def _numbers(self, window: Any, name: str, kind: int) -> list[int]:
        try:
            found = window.get_property(self._atom(name), kind, 0, 1024)
        except error.XError:  # the window has just closed
            return []
        return list(found.value) if found else []


class _Grab:
    """A key held by a connection of its own, whose thread sleeps until the key is pressed."""

    def __init__(self, hotkey: Hotkey, on_press: Callback) -> None:
        self._server: Any = _Connection()
        self._on_press = on_press
        code = self._server.keysym_to_keycode(XK.string_to_keysym(hotkey.key))
        mask = hotkey.mask(Ctrl=X.ControlMask, Alt=X.Mod1Mask, Shift=X.ShiftMask, Meta=X.Mod4Mask)
        refusal = error.CatchError()
        for locks in _LOCKS if code else ():  # code 0 would mean every key
            self._server.screen().root.grab_key(
                code, mask | locks, False, X.GrabModeAsync, X.GrabModeAsync, onerror=refusal
            )
        self._server.sync()
        if not code or refusal.get_error():
            self._release()
            raise OSError("another program holds the key, or the keyboard lacks it")
        self._ended, self._ending = os.pipe()
        self._thread = threading.Thread(target=self._listen, name="fangcun-hotkey", daemon=True)
        self._thread.start()

    def end(self) -> None:
        os.close(self._ending)
        self._thread.join()
        os.close(self._ended)

    def _listen(self) -> None:
        released_at = None
        with contextlib.suppress(*_UNREACHABLE):
            while self._server.pending_events() or self._ended not in self._wait():
                while self._server.pending_events():
                    event = self._server.next_event()
                    if event.type == X.KeyRelease:
                        released_at = event.time
                    # A held key repeats as a release and a press at the same instant.
                    elif event.type == X.KeyPress and event.time != released_at:
                        self._on_press()
            self._release()

    def _wait(self) -> list[int]:
        return select.select([self._server.fileno(), self._ended], [], [])[0]

    def _release(self) -> None:
        self._server.screen().root.ungrab_key(X.AnyKey, X.AnyModifier)
        self._server.sync()
        self._server.close()

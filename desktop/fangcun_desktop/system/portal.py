"""The hotkey under Wayland, where only the desktop hears every key: its GlobalShortcuts portal."""

import contextlib
import logging
import socket
import threading
from collections import deque
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.base import Callback

log = logging.getLogger(__name__)

_NAME, _PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
_SHORTCUTS = "org.freedesktop.portal.GlobalShortcuts"
_REQUEST = "org.freedesktop.portal.Request"
_REGISTRY = "org.freedesktop.host.portal.Registry"
_MODIFIERS = {"Ctrl": "CTRL", "Alt": "ALT", "Shift": "SHIFT", "Meta": "LOGO"}


class PortalHotkey:
    """Asks for one hotkey on a thread of its own, since the desktop may wait for the player to agree.

    The hotkey lasts as long as the connection.
    """

    def __init__(self, hotkey: Hotkey, on_press: Callback) -> None:
        self.is_bound = False
        self.would_ask_again = False
        """Whether the desktop has put the hotkey to the player, who has not agreed."""
        self._trigger, self._on_press = _trigger(hotkey), on_press
        self._bus: Any = None
        self._ended = False
        threading.Thread(target=self._run, name="fangcun-portal", daemon=True).start()

    def end(self) -> None:
        self._ended = True
        if self._bus:
            with contextlib.suppress(OSError):
                self._bus.sock.shutdown(socket.SHUT_RDWR)  # which wakes the thread

    def _run(self) -> None:
        try:
            with open_dbus_connection() as self._bus:
                if not self._ended:
                    self._listen()
        except Exception as failure:  # jeepney's errors share no other base
            log.info("No hotkey from the desktop's portal: %r", failure)
        self.is_bound = False

    def _listen(self) -> None:
        # Newer portals want the name of the program's desktop entry first. Older ones lack the method.
        with contextlib.suppress(DBusErrorResponse):
            self._call(_REGISTRY, "Register", "sa{sv}", "fangcun", {})
        presses = self._subscribe(interface=_SHORTCUTS, member="Activated")
        tokens = {"handle_token": ("s", "session"), "session_handle_token": ("s", "fangcun")}
        session = self._request("CreateSession", "a{sv}", tokens)["session_handle"][1]
        # A desktop remembers the keys that it gave to an id, so other keys need another id.
        name = f"hide-{self._trigger}"
        wish = {"description": ("s", "方寸仙門 Fangcun"), "preferred_trigger": ("s", self._trigger)}
        options = {"handle_token": ("s", "bind")}
        self.would_ask_again = True
        answer = self._request("BindShortcuts", "oa(sa{sv})sa{sv}", session, [(name, wish)], "", options)
        self.is_bound = name in dict(answer.get("shortcuts", ("", []))[1])
        self.would_ask_again = not self.is_bound
        while True:
            if self._bus.recv_until_filtered(presses).body[:2] == (session, name):
                self._on_press()

    def _request(self, method: str, signature: str, *fields: Any) -> dict[str, Any]:
        """Call a method whose last field holds its token, and wait for the signal that answers it."""
        sender = self._bus.unique_name.lstrip(":").replace(".", "_")
        path = f"{_PATH}/request/{sender}/{fields[-1]['handle_token'][1]}"
        responses = self._subscribe(interface=_REQUEST, member="Response", path=path)
        self._call(_SHORTCUTS, method, signature, *fields)
        refusal, results = self._bus.recv_until_filtered(responses).body
        if refusal:
            raise OSError(f"{method} was declined")
        return dict(results)

    def _call(self, interface: str, method: str, signature: str, *fields: object) -> None:
        call = new_method_call(DBusAddress(_PATH, _NAME, interface), method, signature, fields)
        unwrap_msg(self._bus.send_and_get_reply(call))

    def _subscribe(self, **match: str) -> deque[Any]:
        rule = MatchRule(type="signal", **match)
        signals: deque[Any] = deque()
        self._bus.filter(rule, queue=signals)
        self._bus.send_and_get_reply(message_bus.AddMatch(rule))
        return signals


def _trigger(hotkey: Hotkey) -> str:
    """The hotkey as the freedesktop.org shortcuts specification spells it: `CTRL+ALT+h`."""
    held = [name for modifier, name in _MODIFIERS.items() if modifier in hotkey.modifiers]
    return "+".join([*held, hotkey.key.lower() if len(hotkey.key) == 1 else hotkey.key])

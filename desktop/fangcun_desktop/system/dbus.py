"""The freedesktop.org notification service. One connection stays open, to hear of clicks."""

import contextlib
import html
import logging
import queue
import threading
from typing import Any

from fangcun_desktop.icon import ICON
from fangcun_desktop.system.base import Callback

log = logging.getLogger(__name__)

_NAME = "org.freedesktop.Notifications"
_PATH = "/org/freedesktop/Notifications"
_TIMEOUT_S = 5
_REMEMBERED = 50
"""How many click handlers to keep. Some services never report that a notification has closed."""


class DBusNotifications:
    def __init__(self) -> None:
        self._router: Any = None
        self._signals: queue.Queue[Any] = queue.Queue()
        self._listener = threading.Thread(target=self._listen, name="fangcun-clicks", daemon=True)
        self._shown: dict[int, Callback] = {}
        self._showing = threading.Lock()
        """Held until a notification's number is noted, since word of its click or closing may come first."""

    def show(self, application: str, title: str, body: str, on_click: Callback) -> bool:
        try:
            (capabilities,) = self._call("GetCapabilities")
            if "body-markup" in capabilities:
                body = html.escape(body, quote=False)
            actions = ["default", application] if "actions" in capabilities else []
            fields: tuple[object, ...] = (application, 0, ICON.as_uri(), title, body, actions, {}, -1)
            with self._showing:
                (number,) = self._call("Notify", "susssasa{sv}i", fields)
                self._shown[number] = on_click
        except OSError as failure:
            log.info("No notification service answered: %s", failure)
            return False
        for old in list(self._shown)[:-_REMEMBERED]:
            self._shown.pop(old, None)
        return True

    def withdraw(self) -> None:
        with contextlib.suppress(OSError):
            for number in list(self._shown):
                self._shown.pop(number, None)
                self._call("CloseNotification", "u", (number,))

    def _call(self, method: str, signature: str | None = None, fields: tuple[object, ...] = ()) -> Any:
        # Imported only now, so that the first paint does not wait for it.
        from jeepney import DBusAddress, new_method_call
        from jeepney.wrappers import unwrap_msg

        request = new_method_call(DBusAddress(_PATH, _NAME, _NAME), method, signature, fields)
        try:
            self._router = self._router or self._connect()
            return unwrap_msg(self._router.send_and_get_reply(request, timeout=_TIMEOUT_S))
        except Exception as failure:  # jeepney's errors share no other base
            raise OSError(repr(failure)) from failure

    def _connect(self) -> Any:
        from jeepney import MatchRule, message_bus
        from jeepney.io.threading import DBusRouter, open_dbus_connection

        router = DBusRouter(open_dbus_connection())
        rule = MatchRule(type="signal", interface=_NAME, path=_PATH)
        router.filter(rule, queue=self._signals)
        router.send(message_bus.AddMatch(rule))
        self._listener.start()
        return router

    def _listen(self) -> None:
        while True:
            signal = self._signals.get()
            with self._showing:
                match signal.body:
                    case (int(number), "default"):  # ActionInvoked
                        if on_click := self._shown.get(number):
                            on_click()
                    case (int(number), int()):  # NotificationClosed
                        self._shown.pop(number, None)

"""Linux: window hints through X11, notifications through D-Bus."""

import html
import logging
import os
from contextlib import closing

from fangcun_desktop.icon import ICON
from fangcun_desktop.system.base import System

log = logging.getLogger(__name__)

_ADD, _FROM_APPLICATION, _ALL_WORKSPACES = 1, 1, 0xFFFFFFFF
_DBUS_TIMEOUT_S = 5


class Linux(System):
    def has_display(self) -> bool:
        return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))

    def environment(self) -> dict[str, str]:
        found = {"QT_XCB_GL_INTEGRATION": "none"}
        if os.environ.get("DISPLAY"):
            found["QT_QPA_PLATFORM"] = "xcb"  # Wayland lets no window stay on top or place itself
        if os.geteuid() == 0:
            found["QTWEBENGINE_DISABLE_SANDBOX"] = "1"  # Chromium's sandbox refuses to start as root
        return found

    def settle_pet(self, window_id: int) -> None:
        if not os.environ.get("QT_QPA_PLATFORM", "").startswith("xcb"):
            return
        from Xlib import X, display, error
        from Xlib.protocol.event import ClientMessage

        try:
            with closing(display.Display()) as server:
                atom = server.intern_atom
                skipped = atom("_NET_WM_STATE_SKIP_TASKBAR"), atom("_NET_WM_STATE_SKIP_PAGER")
                for name, data in (
                    ("_NET_WM_STATE", [_ADD, *skipped, _FROM_APPLICATION, 0]),
                    ("_NET_WM_DESKTOP", [_ALL_WORKSPACES, _FROM_APPLICATION, 0, 0, 0]),
                ):
                    server.screen().root.send_event(
                        ClientMessage(window=window_id, client_type=atom(name), data=(32, data)),
                        event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask,
                    )
                server.sync()
        except (error.DisplayError, error.XauthError, error.ConnectionClosedError, OSError) as failure:
            log.warning("Could not take the pet off the taskbar: %s", failure)

    def notify(self, application: str, title: str, body: str) -> bool:
        from jeepney import DBusAddress, DBusErrorResponse, new_method_call
        from jeepney.io.blocking import open_dbus_connection
        from jeepney.wrappers import unwrap_msg

        name = "org.freedesktop.Notifications"
        service = DBusAddress("/org/freedesktop/Notifications", bus_name=name, interface=name)
        try:
            with open_dbus_connection() as bus:
                question = new_method_call(service, "GetCapabilities")
                (capabilities,) = unwrap_msg(bus.send_and_get_reply(question, timeout=_DBUS_TIMEOUT_S))
                if "body-markup" in capabilities:
                    body = html.escape(body, quote=False)
                fields: tuple[object, ...] = (application, 0, ICON.as_uri(), title, body, [], {}, -1)
                request = new_method_call(service, "Notify", "susssasa{sv}i", fields)
                unwrap_msg(bus.send_and_get_reply(request, timeout=_DBUS_TIMEOUT_S))
        except (DBusErrorResponse, OSError, KeyError, ValueError, RuntimeError) as failure:
            log.info("No notification service answered: %r", failure)
            return False
        return True

"""A desktop's GlobalShortcuts portal, on a bus that the test has started."""

import contextlib
import socket
import threading

from jeepney import (
    DBusAddress,
    HeaderFields,
    MessageType,
    message_bus,
    new_error,
    new_method_return,
    new_signal,
)
from jeepney.io.blocking import open_dbus_connection

PATH = "/org/freedesktop/portal/desktop"


class MockPortal:
    """Grants every shortcut, unless `agrees` is false. `bound` lists (session, id, trigger) of each."""

    name = "org.freedesktop.portal.Desktop"
    interface = "org.freedesktop.portal.GlobalShortcuts"

    def __init__(self, address, agrees=True):
        self.agrees, self.bound = agrees, []
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName(self.name))
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._bus.sock.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._bus.close()

    def press(self, index=-1):
        session, name, _ = self.bound[index]
        source = DBusAddress(PATH, interface=self.interface)
        self._bus.send(new_signal(source, "Activated", "osta{sv}", (session, name, 0, {})))

    def _serve(self):
        with contextlib.suppress(OSError):
            while True:
                call = self._bus.receive()
                if call.header.message_type == MessageType.method_call:
                    self._answer(call, call.header.fields[HeaderFields.member])

    def _answer(self, call, method):
        if method not in ("CreateSession", "BindShortcuts"):
            return self._bus.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))
        sender, options = call.header.fields[HeaderFields.sender][1:].replace(".", "_"), call.body[-1]
        if method == "CreateSession":
            session = f"{PATH}/session/{sender}/{options['session_handle_token'][1]}"
            response = 0, {"session_handle": ("s", session)}
        else:
            response = self._bind(*call.body[:2])
        request = f"{PATH}/request/{sender}/{options['handle_token'][1]}"
        self._bus.send(new_method_return(call, "o", (request,)))
        source = DBusAddress(request, interface="org.freedesktop.portal.Request")
        return self._bus.send(new_signal(source, "Response", "ua{sv}", response))

    def _bind(self, session, shortcuts):
        self.bound += [(session, name, wish["preferred_trigger"][1]) for name, wish in shortcuts]
        return (0, {"shortcuts": ("a(sa{sv})", shortcuts)}) if self.agrees else (1, {})


class MockBackend(MockPortal):
    """Only the desktop's half, for the real xdg-desktop-portal to call."""

    name = "org.freedesktop.impl.portal.desktop.mock"
    interface = "org.freedesktop.impl.portal.GlobalShortcuts"

    def _answer(self, call, method):
        match method:
            case "GetAll":
                reply = "a{sv}", ({"version": ("u", 1)},)
            case "CreateSession":
                reply = "ua{sv}", (0, {})
            case "BindShortcuts":
                reply = "ua{sv}", self._bind(*call.body[1:3])
            case _:
                reply = ()
        self._bus.send(new_method_return(call, *reply))

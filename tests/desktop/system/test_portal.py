"""The hotkey under Wayland, against a mock portal on a private bus."""

import queue
import subprocess
import sys
import threading
import time

import pytest

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.linux import Linux

if sys.platform != "linux":
    pytest.skip("needs Linux", allow_module_level=True)

from tests.desktop.system.mock_portal import MockPortal

BUS = """<busconfig><listen>{}</listen><policy context="default">
<allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
</policy></busconfig>"""
HOTKEY = Hotkey.read("Ctrl+Alt+Meta+H")


@pytest.fixture
def bus(tmp_path, monkeypatch):
    (tmp_path / "bus.conf").write_text(BUS.format(f"unix:dir={tmp_path}"))
    command = ["dbus-daemon", "--print-address", f"--config-file={tmp_path}/bus.conf"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        address = daemon.stdout.readline().strip()
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        monkeypatch.setenv("WAYLAND_DISPLAY", "unused")
        monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
        yield address
        daemon.terminate()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_hung_up():
    return all(thread.name != "fangcun-portal" for thread in threading.enumerate())


def test_the_portal_is_asked_for_the_keys_and_only_the_latest_count(bus):
    system, presses = Linux(), queue.Queue()
    with MockPortal(bus) as portal:
        for hotkey in (HOTKEY, Hotkey.read("Ctrl+Shift+F9")):
            assert system.set_hotkey(hotkey, lambda key=hotkey.key: presses.put(key))
            until(lambda: "desktop_hotkey" in system.limits())
        assert [trigger for *_, trigger in portal.bound] == ["CTRL+ALT+LOGO+h", "CTRL+SHIFT+F9"]
        portal.press(0)
        portal.press(1)
        assert presses.get(timeout=30) == "F9"
        system.set_hotkey(None, print)
        until(has_hung_up)
    assert (presses.empty(), system.limits()) == (True, ("no_fullscreen", "no_placing"))


def test_a_hotkey_that_the_player_declines_is_reported(bus):
    system = Linux()
    with MockPortal(bus, agrees=False) as portal:
        system.set_hotkey(HOTKEY, print)
        until(lambda: portal.bound and has_hung_up())
    assert "no_hotkey" in system.limits()


def test_a_desktop_with_no_portal_is_reported(bus):
    system = Linux()
    system.set_hotkey(HOTKEY, print)
    until(has_hung_up)
    assert "no_hotkey" in system.limits()

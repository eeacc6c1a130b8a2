"""Linux's side of the shell, as far as it needs no desktop."""

import sys
from pathlib import Path

import pytest

from fangcun_desktop.system.linux import Linux

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def login(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return Linux().login_item


def test_under_wayland_the_pet_uses_x11_only_where_there_is_one(monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    monkeypatch.setenv("DISPLAY", ":0")
    assert Linux().environment()["QT_QPA_PLATFORM"] == "xcb"
    monkeypatch.delenv("DISPLAY")
    assert Linux().has_display()
    assert "QT_QPA_PLATFORM" not in Linux().environment()


@pytest.mark.parametrize(
    ("variable", "value"),
    [("QT_IM_MODULE", "fcitx5"), ("QT_IM_MODULES", "wayland;fcitx"), ("XMODIFIERS", "@im=fcitx")],
)
def test_only_a_fcitx_session_has_its_input_method_changed(monkeypatch, variable, value):
    for name in ("QT_IM_MODULE", "QT_IM_MODULES", "XMODIFIERS"):
        monkeypatch.setenv(name, "ibus")
    assert Linux().overrides() == {}
    monkeypatch.setenv(variable, value)
    assert Linux().overrides()["IBUS_USE_PORTAL"] == "1"


def test_without_a_session_bus_a_notification_is_reported_as_not_shown(monkeypatch, tmp_path):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/gone")
    assert not Linux().notifications.show("Fangcun", "title", "body", print)
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    assert not Linux().notifications.show("Fangcun", "title", "body", print)


def test_the_autostart_entry_quotes_its_command_as_the_specification_says(login, tmp_path):
    login.turn_on(["/opt/方寸 仙門/fangcun", "--data-dir", '/a\\b $c 50% "d"\ne'])
    lines = (tmp_path / "autostart/fangcun.desktop").read_text(encoding="utf-8").splitlines()
    assert r'Exec="/opt/方寸 仙門/fangcun" "--data-dir" "/a\\\\b \\$c 50%% \\"d\\"\ne"' in lines
    assert login.command() == ["/opt/方寸 仙門/fangcun", "--data-dir", '/a\\b $c 50% "d"\ne']


def test_an_entry_that_the_desktop_has_disabled_counts_as_off(login):
    login.turn_on(["fangcun"])
    assert login.is_on()
    login.path.write_bytes(login.path.read_bytes() + b"Hidden=true\n")
    assert not login.is_on()


def test_memory_freed_below_what_is_still_in_use_goes_back_to_the_system():
    def resident_pages():
        return int(Path("/proc/self/statm").read_text().split()[1])

    blocks = [b"x" * (60_000 + index) for index in range(400)]
    del blocks[:-1]
    before = resident_pages()
    Linux().release_memory()
    assert resident_pages() < before

"""macOS's side of the shell, on fake system calls."""

import ctypes
import plistlib
import string
from pathlib import Path
from unittest.mock import Mock

import pytest

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.carbon import KEY_CODES
from fangcun_desktop.system.macos import MacOS
from fangcun_desktop.system.quartz import Rect

DISPLAYS = {1: (0, 0, 1512, 982), 2: (-1920, -98, 1920, 1080)}


def window(*bounds, layer=0, owner=7):
    box = dict(zip(("X", "Y", "Width", "Height"), bounds, strict=True))
    return {"kCGWindowBounds": box, "kCGWindowLayer": layer, "kCGWindowOwnerPID": owner}


MENU_BAR = window(0, 0, 1512, 37, layer=24, owner=1)


def carbon(status=0):
    def register(*arguments):
        arguments[-1].contents.value = None if status else 2**41
        return status

    answers = {"GetApplicationEventTarget.return_value": 2**40, "InstallEventHandler.return_value": 0}
    return Mock(RegisterEventHotKey=Mock(side_effect=register), **answers)


def test_the_pet_leaves_the_dock_and_joins_every_space():
    objects = {("NSApplication", "sharedApplication"): 11, (5, "window"): 22}
    send = Mock(side_effect=lambda *message: objects.get(message, 0))
    MacOS(send).configure_pet_window(5)
    send.assert_any_call(11, "setActivationPolicy:", 1)
    send.assert_any_call(22, "setCollectionBehavior:", 0b10001)


def configured(**answers):
    """The setters that the pet's window is sent, if it answers its getters so."""
    send = Mock(side_effect=lambda _, selector, *__: answers.get(selector.rstrip(":"), 0))
    MacOS(send).configure_pet_window(5)
    return {call.args[1]: call.args[2] for call in send.call_args_list if len(call.args) > 2}


def test_the_pet_floats_only_while_it_stays_on_top():
    assert configured(level=3)["setLevel:"] == 0
    assert "setLevel:" not in configured(level=8)


def test_the_pet_has_no_shadow_and_a_click_on_it_activates_nothing():
    sent = configured(styleMask=0b10000, respondsToSelector=1)
    assert (sent["setHasShadow:"], sent["setStyleMask:"]) == (False, 0b10010000)
    assert sent["_setPreventsActivation:"]
    assert "_setPreventsActivation:" not in configured(respondsToSelector=0x100)


def test_opening_the_app_again_is_heard():
    services, reopened = Mock(), Mock()
    system = MacOS(framework={"CoreServices": services}.get)
    system.on_reopen(reopened)
    kind, event, handler, *_ = services.AEInstallEventHandler.call_args.args
    assert (kind, event, handler(None, None, None)) == (0x61657674, 0x72617070, 0)
    reopened.assert_called_once()


@pytest.mark.parametrize(
    ("windows", "fullscreen"),
    [
        pytest.param([MENU_BAR, window(*DISPLAYS[2])], True, id="on the other display"),
        pytest.param([window(0, 37, 1512, 52), window(0, 37, 1512, 945)], True, id="under a notch"),
        pytest.param([MENU_BAR, window(0, 37, 1512, 945)], False, id="maximised"),
        pytest.param([window(9, 99, 300, 300, owner=8), window(*DISPLAYS[2])], False, id="not in front"),
        pytest.param([window(*DISPLAYS[1], layer=20)], False, id="the Dock's own"),
    ],
)
def test_the_front_program_is_fullscreen_when_it_fills_a_display(windows, fullscreen):
    plist = ctypes.create_string_buffer(data := plistlib.dumps(windows, fmt=plistlib.FMT_BINARY))

    def list_displays(_most, ids, count):
        ids[:2], count.contents.value = list(DISPLAYS), 2

    frameworks = Mock(CGGetActiveDisplayList=list_displays)
    frameworks.CGWindowListCopyWindowInfo.return_value = 2**40
    frameworks.CFPropertyListCreateData.return_value = 2**41
    frameworks.CFDataGetBytePtr.return_value = ctypes.addressof(plist)
    frameworks.CFDataGetLength.return_value = len(data)
    frameworks.CGDisplayBounds.side_effect = lambda display: Rect(*DISPLAYS[display.value])
    assert MacOS(framework=lambda _: frameworks).fullscreen_elsewhere() == fullscreen
    assert [call.args[0].value for call in frameworks.CFRelease.call_args_list] == [2**40, 2**41]


def test_the_hotkey_is_heard_and_is_given_up_when_changed():
    library, pressed = carbon(), Mock()
    system = MacOS(framework={"Carbon": library}.get)
    assert system.set_hotkey(Hotkey.read("Alt+Meta+H"), pressed)
    assert library.RegisterEventHotKey.call_args.args[:2] == (0x04, 0x900)
    target, handler, _, kind, *_ = library.InstallEventHandler.call_args.args
    assert (target.value, kind.contents.tag, kind.contents.number) == (2**40, 0x6B657962, 5)
    assert handler(None, None, None) == 0
    pressed.assert_called_once()

    assert system.set_hotkey(None, pressed)
    assert library.UnregisterEventHotKey.call_args.args[0].value == 2**41


def test_a_hotkey_that_another_program_holds_is_reported():
    assert not MacOS(framework=lambda _: carbon(status=-9878)).set_hotkey(Hotkey.read("Ctrl+F1"), print)


def test_every_key_that_a_hotkey_may_have_has_its_code():
    assert KEY_CODES.keys() == {*string.ascii_uppercase, *string.digits, *(f"F{n}" for n in range(1, 13))}
    published = {"B": 0x0B, "5": 0x17, "9": 0x19, "I": 0x22, "J": 0x26, "K": 0x28, "M": 0x2E, "F12": 0x6F}
    assert {key: KEY_CODES[key] for key in published} == published


def test_starting_at_login_is_a_launch_agent(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    login, command = MacOS().login_item, ["/Applications/方寸 & co.app/Contents/MacOS/fangcun"]
    assert not login.is_on()
    login.turn_on(command)
    (file,) = (tmp_path / "Library/LaunchAgents").iterdir()
    agent = plistlib.loads(file.read_bytes())
    assert (agent["Label"], agent["ProgramArguments"], agent["RunAtLoad"]) == (file.stem, command, True)
    assert (login.is_on(), login.command()) == (True, command)
    login.turn_off()
    assert not file.exists()


def test_free_memory_goes_back_from_every_zone():
    library = Mock()
    MacOS(framework={"System": library}.get).release_memory()
    zone, goal = library.malloc_zone_pressure_relief.call_args.args
    assert (zone, goal.value) == (None, 0)

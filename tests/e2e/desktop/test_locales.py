"""The game on desktops whose locale has other casing, digits, commas or direction, and typing with Fcitx."""

import subprocess

import pytest
from playwright.sync_api import expect

from fangcun import Game
from tests.e2e.harness import wait_for
from tests.e2e.tour.sects import SECTS
from tests.e2e.tour.stops import STOPS
from tests.e2e.tour.tourist import Tourist

VISITED = ("pet", "halls", "record", "settings/general", "settings/notices", "dice")
FCITX_PROFILE = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=pinyin
[GroupOrder]
0=Default
"""


def compiled(locale, folder):
    """Builds a locale in `folder`, and returns the variables that choose it."""
    subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", folder / f"{locale}.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": f"{locale}.UTF-8", "LANG": f"{locale}.UTF-8", "LANGUAGE": ""}


@pytest.mark.verify
@pytest.mark.parametrize("locale", ["tr_TR", "fa_IR", "ar_EG", "de_DE"])
def test_the_screens_read_the_same_in_any_locale(app, tmp_path, locale):
    app.prepare(SECTS["last_realm"](), settings={"volume": 0})
    tourist = Tourist(app.launch(**compiled(locale, tmp_path)))
    for stop in (stop for stop in STOPS if stop.name in VISITED):
        tourist.go(stop)
        inspector = tourist.inspector
        assert inspector.words("en") + inspector.fit() + inspector.errors() == [], stop.name
        text = inspector.page.locator("body").inner_text()
        assert [digit for digit in text if digit.isdecimal() and not digit.isascii()] == [], stop.name
        assert inspector.page.evaluate("getComputedStyle(document.body).direction") == "ltr"
    assert app.stop() == 0
    assert app.saved().now > 0


@pytest.fixture
def fcitx(app):
    profile = app.home / ".config/fcitx5/profile"
    profile.parent.mkdir(parents=True)
    profile.write_text(FCITX_PROFILE)
    env = {name: value for name, value in app.desktop.env.items() if not name.endswith("_HOME")}
    env |= {"HOME": str(app.home), "LANG": "C.UTF-8"}
    with subprocess.Popen(
        ["fcitx5"], env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            wait_for(
                lambda: app.desktop.has_service("org.freedesktop.portal.IBus"),
                "Fcitx",
            )
            yield
        finally:
            process.terminate()


@pytest.mark.verify
@pytest.mark.usefixtures("fcitx")
def test_chinese_is_typed_through_fcitx_with_no_set_up(app):
    app.prepare(Game.new(1))
    panel = app.launch(XMODIFIERS="@im=fcitx", QT_IM_MODULE="fcitx", LANG="C.UTF-8").open_panel("disciples")
    app.click(panel.get_by_role("button", name="Rename"))
    expect(panel.get_by_role("textbox")).to_be_focused()
    app.desktop.xdotool("sleep", 2, "key", "ctrl+space", "sleep", 3, "type", "--delay", 200, "qingfeng ")
    expect(panel.get_by_role("textbox")).to_have_value("清风")

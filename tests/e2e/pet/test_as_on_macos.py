"""What the windows do differently on macOS, tried under X11 by giving Linux the same traits."""

import sys

import pytest

from fangcun_desktop.settings.preferences import read_settings

AS_ON_MACOS = """
import sys
from fangcun_desktop.cli import main
from fangcun_desktop.system.linux import Linux
from fangcun_desktop.system.macos import MacOS
Linux.tray_click_opens_menu = MacOS.tray_click_opens_menu
Linux.click_through_spoils_window = MacOS.click_through_spoils_window
sys.exit(main())
"""


@pytest.mark.verify
def test_the_tray_icon_leaves_the_pet_alone_and_ending_click_through_gives_it_a_new_window(app):
    arguments = app.command()[3:]
    app.command = lambda _: [sys.executable, "-c", AS_ON_MACOS, *arguments]
    place, first = app.launch().box(), app.window()
    icon = app.desktop.size[0] - 14, 14
    app.wait_for(lambda: len(app.desktop.picture(box=(icon[0] - 8, 6, 16, 16)).getcolors()) > 10, "the icon")
    app.desktop.click(*icon)

    app.change(click_through=True)
    app.wait_for(lambda: read_settings(app.folder.settings).click_through, "click-through")
    assert app.window() == first
    app.change(click_through=False)
    app.wait_for(lambda: app.window() not in (None, first), "a new window")
    assert app.box() == place
    app.wait_for(lambda: not app.desktop.reaches(app.window(), place[0] + 3, place[1] + 3), "the mask")
    app.wait_for(lambda: len(app.picture(window="pet").getcolors(1 << 24)) > 1000, "the island")
    app.click(app.pet.get_by_test_id("open-panel"))
    app.page("panel")

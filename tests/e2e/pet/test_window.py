"""How the pet's window behaves among other windows, with real clicks and keys."""

import signal
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect
from Xlib import X
from Xlib.display import Display
from Xlib.ext import shape

from tests.e2e.harness import WALLPAPER
from tests.e2e.harness.pet import island_shown


def share_of(image, colour):
    counts = {found: count for count, found in image.getcolors(1 << 24)}
    return counts.get(colour, 0) / (image.width * image.height)


def states(app):
    return app.desktop.run("xprop", "-id", app.window(), "_NET_WM_STATE")


def empty_corner(app):
    x, y, *_ = app.box()
    return x + 3, y + 3


def test_the_wallpaper_shows_around_the_island_by_transparency_alone(app):
    app.launch()
    expect(app.pet.get_by_test_id("buy")).to_be_visible()
    app.wait_for(lambda: not app.desktop.reaches(app.window(), *empty_corner(app)), "the mask")

    def unmasked_and_see_through():
        app.shell({"type": "set_mask", "rects": []})  # or a mask could hide an opaque background
        picture = app.picture(window="pet")
        return app.desktop.reaches(app.window(), *empty_corner(app)) and (
            0.2 < share_of(picture, WALLPAPER) < 0.8 and picture.getpixel((3, 3)) == WALLPAPER
        )

    app.wait_for(unmasked_and_see_through, "the island on the wallpaper")


def test_what_a_growing_mask_uncovers_is_clear_before_it_is_painted(app):
    window = island_shown(app.launch()).window()
    app.process.send_signal(signal.SIGSTOP)
    try:
        with closing(Display(app.desktop.env["DISPLAY"])) as server:
            pet = server.create_resource_object("window", int(window))
            pet.shape_mask(shape.SO.Set, shape.SK.Bounding, 0, 0, X.NONE)
            server.sync()
        app.wait_for(lambda: app.desktop.reaches(window, *empty_corner(app)), "the mask to go")
        time.sleep(0.5)  # for the compositor's next picture
        assert app.picture(window="pet").getpixel((3, 3)) == WALLPAPER
    finally:
        app.process.send_signal(signal.SIGCONT)


def test_the_pet_stays_above_a_window_that_gets_the_clicks_beside_it(app, other):
    app.launch()
    on_pet = app.point(app.pet.get_by_test_id("buy"))
    app.wait_for(lambda: app.desktop.reaches(other.window, *empty_corner(app)), "the mask")

    app.desktop.click(*empty_corner(app))  # which also raises that window
    app.wait_for(lambda: other.count("ButtonPress") == 1, "the click to pass through")

    app.wait_for(lambda: app.desktop.reaches(app.window(), *on_pet), "the pet to be on top")
    app.wait_for(lambda: 0.2 < share_of(app.picture(window="pet"), (255, 255, 255)) < 0.8, "both to show")


def test_with_always_on_top_off_another_window_can_cover_the_pet(app, other):
    app.launch()
    on_pet = app.point(app.pet.get_by_test_id("buy"))
    app.shell({"type": "change_settings", "changes": {"always_on_top": False}})
    app.wait_for(lambda: "ABOVE" not in states(app), "the setting to apply")
    app.desktop.click(300, 300)
    app.wait_for(lambda: app.desktop.reaches(other.window, *on_pet), "the pet to be covered")

    app.shell({"type": "change_settings", "changes": {"always_on_top": True}})
    app.wait_for(lambda: app.desktop.reaches(app.window(), *on_pet), "the pet to come back on top")


def test_starting_patting_and_dragging_never_take_the_focus(app, other):
    island_shown(app.launch())
    app.click(app.pet.locator("#disciples button").first)
    expect(app.pet.get_by_test_id("boost")).to_be_visible()
    start = app.box()
    app.drag_pet(-80, -80)
    app.wait_for(lambda: app.box() != start, "the pet to move")

    app.desktop.xdotool("type", "abc")
    app.wait_for(lambda: other.count("KeyPress") == 3, "the typing to reach the other window")
    assert other.count("FocusOut") == other.count("ButtonPress") == 0


@pytest.mark.wine
def test_a_dragged_pet_comes_back_where_it_was_left(app):
    x, y, *size = island_shown(app.launch()).box()
    app.drag_pet(-300, -200)
    app.wait_for(app.folder.settings.exists, "the position to be remembered")
    app.wait_for(lambda: app.box() == (x - 300, y - 200, *size), "the pet to follow the pointer")
    assert app.restart().box() == (x - 300, y - 200, *size)


def test_a_position_on_a_screen_that_is_gone_comes_back_on_this_one(app):
    app.prepare(settings={"positions": {"pet": [-2500, 4000]}})
    app.launch()

    def bottom_left():
        x, y, _, height = app.desktop.drawn(app.window())
        return x, y + height

    app.wait_for(lambda: bottom_left() == (0, app.desktop.size[1]), "the island in the nearest corner")


def test_the_tray_icon_hides_and_shows_a_pet_that_has_no_taskbar_button(app):
    start = app.launch().box()
    app.wait_for(lambda: "SKIP_TASKBAR" in states(app), "the pet to leave the taskbar")
    icon = app.desktop.size[0] - 14, 14
    tray = (icon[0] - 8, icon[1] - 8, 16, 16)
    app.wait_for(lambda: len(app.desktop.picture(box=tray).getcolors()) > 10, "the tray icon")

    app.desktop.click(*icon)
    app.wait_for(lambda: not app.window(), "the pet to hide")
    app.desktop.click(*icon)
    assert app.box() == start
    app.wait_for(lambda: "SKIP_TASKBAR" in states(app), "the pet to leave the taskbar again")


def test_the_panel_opens_beside_the_pet_and_is_reused(app):
    island_shown(app.launch())
    assert app.window("panel") is None
    app.click(app.pet.get_by_test_id("open-panel"))
    panel = app.page("panel")
    x, _, width, _ = app.box("panel")
    assert x + width == app.box()[0]

    panel.evaluate("window.sameAsBefore = true")
    app.wait_for(lambda: app.desktop.focused() == app.window("panel"), "the panel to take the focus")
    app.desktop.xdotool("key", "alt+F4")
    app.wait_for(lambda: not app.window("panel"), "the panel to close")

    panel = app.open_panel("settings")
    expect(panel.get_by_text("繁體中文")).to_be_visible()
    assert panel.evaluate("window.sameAsBefore")


def test_the_pet_gives_way_to_a_panel_that_it_would_cover(app):
    app.launch()

    def on_top():
        return "ABOVE" in app.desktop.run("xprop", "-id", app.window(), "_NET_WM_STATE")

    app.wait_for(on_top, "the pet to stay on top")
    panel = app.open_panel("thunderstone")
    app.wait_for(lambda: not on_top(), "the pet to give way")
    panel.evaluate("window.fangcun.shell({type: 'close_window'})")
    app.wait_for(on_top, "the pet to come back on top")

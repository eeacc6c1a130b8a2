"""The pet's size and place, on screens of every kind."""

import struct
from contextlib import closing

import pytest
from playwright.sync_api import expect
from Xlib.display import Display
from Xlib.protocol import rq

from fangcun_desktop.settings.preferences import read_settings
from fangcun_desktop.windows.kinds import MAIN_PANEL, PET
from tests.e2e.harness import App, Desktop
from tests.e2e.harness.pet import island_shown


class SetMonitor(rq.Request):
    """RandR's request, which python-xlib fails to pack."""

    _request = rq.Struct(
        rq.Card8("opcode"), rq.Opcode(43), rq.RequestLength(), rq.Window("window"), rq.Binary("monitor")
    )


def is_inside(box, width, height):
    x, y, across, down = box
    return x >= 0 and y >= 0 and x + across <= width and y + down <= height


def masked(app):
    """What is drawn of the pet, once its mask holds the island.

    The mask grows in steps as the page starts: the controls come first. Only the island is nearly as wide as
    the window, and it decides where the pet's left edge is.
    """

    def holds_the_island():
        drawn, box = app.desktop.drawn(app.window()), app.box()
        return drawn[2:] != box[2:] and drawn[2] > 0.9 * box[2]

    island_shown(app).wait_for(holds_the_island, "the island's mask")
    return app.desktop.drawn(app.window())


def choose(app, panel, group, option):
    app.click(panel.get_by_role("radiogroup", name=group).get_by_role("radio", name=option, exact=True))


def test_a_larger_pet_keeps_its_corner_and_takes_clicks_where_it_is_drawn(app):
    x, y, width, height = app.launch().box()
    panel = app.settings_page("The island")
    choose(app, panel, "Size", "150%")
    larger = (x - width // 2, y - height // 2, *PET.size_at(1.5))
    app.wait_for(lambda: app.box() == larger, "the pet to grow")
    assert app.box("panel")[2] == panel.evaluate("innerWidth")
    app.click(panel.get_by_role("switch", name="Lock"))  # which the pet now reaches over

    assert app.restart().box() == larger
    app.wait_for(lambda: app.pet.evaluate("innerWidth") == width, "the page to be zoomed")
    island_shown(app).click(app.pet.locator("#disciples button").first)
    expect(app.pet.get_by_test_id("boost")).to_be_visible()


def test_a_faded_pet_lets_the_wallpaper_through(app):
    def reddest():
        return app.picture(window="pet").getextrema()[0][1]

    app.launch().wait_for(lambda: reddest() > 240, "the solid pet")
    choose(app, app.settings_page("The island"), "Opacity", "50%")
    app.wait_for(lambda: 130 < reddest() < 170, "the pet to blend with the wallpaper")


def test_the_pet_snaps_to_an_edge_unless_told_not_to_and_stays_put_when_locked(app):
    def left():
        return masked(app)[0]

    app.launch().drag_pet(10 - left(), -200)
    app.wait_for(lambda: left() == 0, "the island to meet the edge")
    app.change(snap=False)
    app.wait_for(lambda: not read_settings(app.folder.settings).snap, "the setting")
    app.drag_pet(-15, 0)
    app.wait_for(lambda: read_settings(app.folder.settings).positions["pet"][0] == app.box()[0], "the drop")
    app.wait_for(lambda: left() == -15, "the island to hang over the edge")

    app.change(locked=True)
    app.wait_for(lambda: read_settings(app.folder.settings).locked, "the setting")
    start = app.box()
    app.drag_pet(300, 0)
    app.click(app.pet.get_by_test_id("open-panel"))  # which the shell hears of after the drag
    app.page("panel")
    assert app.box() == start
    assert app.restart().wait_for(lambda: app.box() == start, "the same place, left of the screen")


def test_clicks_pass_through_the_whole_pet_until_the_game_is_launched_again(app, other):
    app.launch()
    on_pet = app.point(app.pet.get_by_test_id("buy"))
    app.click(app.settings_page("The island").get_by_role("switch", name="Let clicks through"))
    app.wait_for(lambda: app.desktop.reaches(other.window, *on_pet), "the pet to let go of the pointer")
    app.desktop.click(*on_pet)
    app.wait_for(lambda: other.count("ButtonPress") == 1, "the click to pass through")
    app.wait_for(lambda: len(app.picture(window="pet").getcolors(1 << 24)) > 1000, "the pet to stay in sight")

    app.restart()
    masked(app)
    app.wait_for(lambda: app.desktop.reaches(other.window, *on_pet), "clicks to pass through after a restart")
    app.desktop.run(*app.command())
    app.wait_for(lambda: app.desktop.reaches(app.window(), *on_pet), "the pet to take clicks again")


def test_the_pet_leaves_a_monitor_that_is_unplugged_and_returns_with_it(playwright, tmp_path):
    with (
        Desktop("2000x800", without="tray") as desktop,
        closing(Display(desktop.env["DISPLAY"])) as server,
        App(desktop, playwright, tmp_path) as app,
    ):
        root = server.screen().root

        def plug(name, x, outputs=()):
            area = struct.pack(
                "=I??HhhHHII", server.get_atom(name), x == 0, False, len(outputs), x, 0, 1000, 800, 264, 211
            )
            monitor = area + struct.pack(f"={len(outputs)}I", *outputs)
            SetMonitor(
                server.display,
                opcode=server.display.get_extension_major("RANDR"),
                window=root,
                monitor=monitor,
            )
            server.sync()

        plug("left", 0, root.xrandr_get_screen_resources().outputs)
        plug("right", 1000)
        app.prepare(settings={"positions": {"pet": [1500, 200]}})
        assert app.launch().box()[:2] == (1500, 200)

        root.xrandr_delete_monitor(server.get_atom("right"))
        server.sync()
        app.wait_for(lambda: is_inside(masked(app), 1000, 800), "the pet to come to the left monitor")
        plug("right", 1000)
        app.wait_for(lambda: app.box()[:2] == (1500, 200), "the pet to go back")


@pytest.mark.parametrize("scale", [pytest.param(1.25, marks=pytest.mark.verify), 2.25])
def test_on_a_scaled_screen_the_pet_grows_and_the_panel_still_fits(app, scale):
    app.launch(QT_SCALE_FACTOR=str(scale))
    assert app.box()[2] == pytest.approx(PET.size[0] * scale, abs=1)
    x = masked(app)[0]
    app.drag_pet(-180, 0)
    app.wait_for(lambda: masked(app)[0] == pytest.approx(x - 180, abs=3), "the pet to follow the pointer")

    panel = app.settings_page("Desktop")
    expect(panel.get_by_role("switch", name="Start at login")).to_be_in_viewport()
    assert is_inside(app.box("panel"), *app.desktop.size)
    assert panel.evaluate("innerWidth") >= MAIN_PANEL.size[0]

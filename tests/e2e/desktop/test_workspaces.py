"""Workspaces and Show Desktop."""

from contextlib import closing

from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage


def show_desktop(desktop):
    with closing(Display(desktop.env["DISPLAY"])) as server:
        root, kind = server.screen().root, server.get_atom("_NET_SHOWING_DESKTOP")
        request = ClientMessage(window=root, client_type=kind, data=(32, [1, 0, 0, 0, 0]))
        root.send_event(request, event_mask=X.SubstructureRedirectMask)
        server.sync()


def test_the_sect_button_fetches_the_panel_from_another_workspace(app):
    app.launch().open_panel()
    app.wait_for(lambda: app.desktop.focused() == app.window("panel"), "the panel to take the focus")
    try:
        app.desktop.xdotool("set_desktop", 2)
        app.wait_for(lambda: not app.window("panel"), "the panel to be left behind")
        app.click(app.pet.get_by_test_id("open-panel"))
        app.wait_for(lambda: app.window("panel"), "the panel to follow")
        assert app.desktop.xdotool("get_desktop") == "2"
    finally:
        app.desktop.xdotool("set_desktop", 0)


def test_after_show_desktop_the_pet_comes_back_with_the_first_window(app, other):
    place = app.launch().box()
    show_desktop(app.desktop)
    app.wait_for(lambda: not app.window(), "the desktop to be cleared")
    app.desktop.xdotool("windowactivate", other.window)
    assert app.box() == place
    assert app.desktop.focused() == other.window

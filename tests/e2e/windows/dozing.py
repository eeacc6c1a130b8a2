"""Sends the Windows build into a doze. It needs the `neighbour` fixture."""

from fangcun.storage.save import read
from tests.e2e.harness import wait_for


def painted(app):
    """By its title alone, since on Windows a doze is a new process."""
    window = app.desktop.xdotool("search", "--onlyvisible", "--name", "^Fangcun").split()
    box = window and app.desktop.box(window[0])
    return box and len(app.desktop.picture(box=box).getcolors(1 << 24)) > 1000


def doze(app):
    """The sect must have been prepared new, so that its age tells of the first save."""

    def launches():
        return read(app.folder.save).lineage.starts

    wait_for(lambda: painted(app) and app.saved().now > 0, "the pet and its first save")
    before = launches()
    app.desktop.click(200, 200)  # under Wine, only a Windows program's keys reach the hotkey
    wait_for(lambda: app.desktop.xdotool("getwindowfocus", "getwindowname") == "neighbour", "the neighbour")
    app.desktop.xdotool("key", "ctrl+alt+shift+h")
    wait_for(lambda: launches() != before, "the new process to take up the sect")
    assert not painted(app)

"""Drops a file on one of the game's windows, with the real pointer."""

import itertools
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def dropped(app, path, onto):
    """Drags the file from another program's window. That lives on, since the game must ask it the name."""
    command = [sys.executable, Path(__file__).with_name("drag_source.py"), path]
    told, xdotool = path.with_suffix(".told"), app.desktop.xdotool
    with told.open("w") as output, subprocess.Popen(command, env=app.desktop.env, stdout=output) as source:
        try:
            window = app.wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "^drag source$"), "it")
            left, top, *_ = app.desktop.box(window)
            xdotool("mousemove", left + 30, top + 30, "mousedown", 1)
            app.wait_for(told.read_text, "the drag to begin")
            x, y = app.point(onto)
            nudges = itertools.cycle((0, 2))
            app.wait_for(
                lambda: xdotool("mousemove", x + next(nudges), y) or "taken" in told.read_text(), "a taker"
            )
            xdotool("mouseup", 1)
            app.wait_for(lambda: "done CopyAction" in told.read_text(), "the file to be copied, not moved")
            yield
        finally:
            source.terminate()

"""When the web engine's helper processes are ended, as a task manager would end them."""

import contextlib
import os
import signal
import time

import pytest

from fangcun import Game
from fangcun_desktop.system import restart

pytestmark = pytest.mark.verify


def painted(app):
    window = app.window()
    box = window and app.desktop.box(window)
    return box and len(app.desktop.picture(box=box).getcolors(1 << 24)) > 1000


def end_the_helpers(app, how):
    app.wait_for(lambda: painted(app), "the pet")
    for pid, command in app.processes().items():
        if "--type=" in command:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, how)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_the_game_starts_again_with_the_same_sect_until_it_has_done_so_too_often(app, how):
    game = Game.new(1)
    game.advance(10**6)
    app.prepare(game)
    long_ago, just_now = time.time() - 2 * restart.WITHIN_S, time.time()
    earlier = [long_ago, *[just_now] * (restart.MOST_RESTARTS - 1)]
    app.spawn(**{restart.VARIABLE: " ".join(str(int(each)) for each in earlier)})
    end_the_helpers(app, how)
    app.wait_for(lambda: "no pages; starting again" in app.output(), "the restart")
    saved_at_restart = app.saved().now
    assert saved_at_restart > game.now

    end_the_helpers(app, how)
    app.wait_for(lambda: "even after starting again" in app.output(), "the game to give up")
    (dialog,) = app.wait_for(lambda: app.desktop.windows_of(app.process.pid), "the explanation")
    app.wait_for(lambda: app.desktop.focused() == dialog, "the dialog to take the focus")
    app.desktop.xdotool("key", "Return")
    app.stop(how=None)
    assert app.saved().now > saved_at_restart

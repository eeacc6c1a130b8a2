"""Opens the pet, or tells the player why it cannot."""

import gc
import os
import sys
from typing import NoReturn

from fangcun.content.words import Words
from fangcun.kernel.messages import Refused
from fangcun.kernel.notation import Language
from fangcun.storage.folder import DataFolder
from fangcun.storage.lock import AlreadyRunning
from fangcun_desktop import knock, logs
from fangcun_desktop.preferences import Preferences
from fangcun_desktop.system import this_system
from fangcun_desktop.windows import PET


def run(folder: DataFolder, language: Language | None = None) -> int:
    """Returns the exit status, once the player has quit."""
    preferences = Preferences(folder.settings, language)
    words = preferences.words
    system = this_system()
    if not system.has_display():
        return _fail(words.text("shell.start.no_display"))
    if not PET.page.exists():
        return _fail(words.text("shell.start.no_pages", path=str(PET.page)))
    try:
        from fangcun_desktop.shell import anew, dialogs, engine
        from fangcun_desktop.shell.shell import Shell

        application = engine.start(system, lambda cause: _abort(words, cause))
    except ImportError as error:
        return _fail(words.text("shell.start.no_library", cause=str(error)))

    gc.freeze()  # what is loaded so far lasts, so no collection need look at it
    logs.keep_in(folder.logs)
    engine.quit_on_signals()
    shell = Shell(application, system, folder, preferences)
    try:
        anew.start_or_ask(shell.runtime, words)
    except AlreadyRunning:
        knock.knock(folder)
        print(words.text("shell.start.running"))
        return 0
    except anew.Declined as declined:
        return _fail(words.say(declined.reason))
    except Refused as refused:
        reason = words.say(refused.reason)
    else:
        shell.run()
        return 0
    status = _fail(reason)
    if not (sys.stderr and sys.stderr.isatty()):  # started from an icon, where nobody reads stderr
        dialogs.explain(words.text("shell.start.failed"), reason)
    return status


def _fail(reason: str) -> int:
    print(reason, file=sys.stderr, flush=True)
    return 1


def _abort(words: Words, cause: str) -> NoReturn:
    os._exit(_fail(words.text("shell.start.no_window", cause=cause)))

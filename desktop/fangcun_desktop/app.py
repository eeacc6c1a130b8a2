"""Opens the pet, or tells the player why it cannot."""

import gc
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from fangcun.kernel.messages import Refused
from fangcun.storage.folder import DataFolder
from fangcun.storage.lock import AlreadyRunning
from fangcun.text.notation import Language
from fangcun.text.translator import Translator
from fangcun_desktop import logs
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system import restart, single_instance, this_system
from fangcun_desktop.system.alert import alert, has_terminal
from fangcun_desktop.windows.kinds import PET
from fangcun_desktop.windows.qt_import import load_qt


def run(folder: DataFolder, language: Language | None = None) -> int:
    """Start the desktop game, and return its exit status once the player has quit."""
    handover = restart.handover()
    preferences = Preferences(folder.settings, handover.language if handover else language)
    translator = preferences.translator
    system = this_system()
    if not system.has_display():
        return _fail(translator, translator.text("shell.start.no_display"))
    if not PET.page.exists():
        return _fail(translator, translator.text("shell.start.no_pages", path=str(PET.page)))
    try:
        load_qt()
        from fangcun_desktop.shell import Shell
        from fangcun_desktop.windows import application, damaged_save_prompt, dialogs

        application.set_environment(system)
        if handover is None:
            _load_web_engine()
        qt = application.start(lambda cause: _abort(translator, cause))
    except ImportError as error:
        return _fail(translator, translator.text("shell.start.no_library", cause=str(error)))

    gc.freeze()  # these objects live until exit, so the collector need not scan them
    logs.log_to_folder(folder.logs)
    application.quit_on_signals()
    shell = Shell(qt, system, folder, preferences, handover)
    try:
        damaged_save_prompt.start_or_ask(shell.runtime, translator)
    except AlreadyRunning:
        single_instance.ask_to_show(folder)
        print(translator.text("shell.start.running"))
        return 0
    except damaged_save_prompt.Declined as declined:
        print(translator.say(declined.reason), file=sys.stderr)  # a dialog has already shown it
        return 1
    except Refused as refused:
        return _fail(translator, translator.say(refused.reason), dialogs.explain)
    shell.run()
    return 0


def _load_web_engine() -> None:
    """The first window would load it, but by then a missing library could not be explained."""
    from fangcun_desktop.windows import web_engine

    web_engine.load()


def _fail(translator: Translator, reason: str, show: Callable[[str, str], None] = alert) -> int:
    print(reason, file=sys.stderr, flush=True)
    if not has_terminal():  # started from an icon
        show(translator.text("shell.start.failed"), reason)
    return 1


def _abort(translator: Translator, cause: str) -> NoReturn:
    os._exit(_fail(translator, translator.text("shell.start.no_window", cause=cause)))

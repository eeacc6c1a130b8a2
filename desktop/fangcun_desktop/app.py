"""Opens the pet, or tells the player why it cannot."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, NoReturn

from fangcun.kernel.messages import Refused
from fangcun.storage.folder import DataFolder
from fangcun.storage.lock import AlreadyRunning
from fangcun.text.notation import Language
from fangcun.text.translator import Translator
from fangcun_desktop import logs
from fangcun_desktop.lasting import lasting_objects
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system import restart, single_instance, this_system
from fangcun_desktop.system.alert import alert, has_terminal
from fangcun_desktop.windows.kinds import PET
from fangcun_desktop.windows.qt_import import load_qt

if TYPE_CHECKING:
    from fangcun.runtime.runtime import Runtime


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
    with ExitStack() as ending:
        with lasting_objects():
            try:
                load_qt()
                from fangcun_desktop.windows import application

                application.set_environment(system)
                if handover is None:
                    _load_web_engine()
                qt = application.start(lambda cause: _abort(translator, cause))
            except ImportError as error:
                return _fail(translator, translator.text("shell.start.no_library", cause=str(error)))
            logs.log_to_folder(folder.logs)
            application.quit_on_signals()
            pet = None
            if handover is None:
                from fangcun_desktop.windows.early_pet import EarlyPet

                pet = EarlyPet(translator.text(PET.title))
                ending.callback(pet.window.destroy)
                pet.load_during(_load_rules)
            from fangcun_desktop.shell import Shell

        shell = Shell(qt, system, folder, preferences, handover)
        if pet:
            shell.take_over(pet)
        status = _start_game(shell.runtime, translator)
        if status is None:
            shell.run()
        return status or 0


def _load_web_engine() -> None:
    """The first window would load it, but by then a missing library could not be explained."""
    from fangcun_desktop.windows import web_engine

    web_engine.load()


def _load_rules() -> None:
    import fangcun_desktop.bridge.bridge  # noqa: F401


def _start_game(runtime: "Runtime", translator: Translator) -> int | None:
    """Returns the exit status if the game does not start."""
    from fangcun_desktop.windows import damaged_save_prompt, dialogs

    try:
        damaged_save_prompt.start_or_ask(runtime, translator)
    except AlreadyRunning:
        single_instance.ask_to_show(runtime.folder)
        print(translator.text("shell.start.running"))
        return 0
    except damaged_save_prompt.Declined as declined:
        print(translator.say(declined.reason), file=sys.stderr)  # a dialog has already shown it
        return 1
    except Refused as refused:
        return _fail(translator, translator.say(refused.reason), dialogs.explain)
    return None


def _fail(translator: Translator, reason: str, show: Callable[[str, str], None] = alert) -> int:
    print(reason, file=sys.stderr, flush=True)
    if not has_terminal():  # started from an icon
        show(translator.text("shell.start.failed"), reason)
    return 1


def _abort(translator: Translator, cause: str) -> NoReturn:
    os._exit(_fail(translator, translator.text("shell.start.no_window", cause=cause)))

"""Starts the program afresh: to doze without the web engine, or after a fault, but then not over and over."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import msgspec

from fangcun.text.notation import Language
from fangcun_desktop.system.launcher import program

MOST_RESTARTS = 3
WITHIN_S = 600
VARIABLE = "FANGCUN_RESTARTED_AT"
"""Hands the times of the latest restarts after a fault from each process to the next."""
_HANDOVER = "FANGCUN_HANDOVER"
_STARTF_FORCEOFFFEEDBACK = 0x80
"""Keeps Windows from showing its busy pointer."""


class Handover(msgspec.Struct, frozen=True):
    """What a process that is to doze must know of the last one, beyond what is in the files."""

    hidden_by_hotkey: bool
    pet_returns: bool
    """Whether the pet shows again when the hotkey or a fullscreen program no longer hides it."""
    language: Language | None
    """The command line's language, unless the player has picked one since."""


_handed_over = os.environ.pop(_HANDOVER, None)
_first_environment = dict(os.environ)
"""From before Qt, pywebview and Steam's library have added to it."""


def handover() -> Handover | None:
    """None unless this process was started to doze."""
    return msgspec.json.decode(_handed_over, type=Handover) if _handed_over else None


def program_exists() -> bool:
    """It may have been moved or removed while it ran."""
    return shutil.which(program()[0]) is not None


def may_restart() -> bool:
    return len(_recent()) < MOST_RESTARTS


def after_fault() -> None:
    _restart({VARIABLE: " ".join([*_recent(), str(int(time.time()))])})


def to_doze(state: Handover) -> None:
    _restart({_HANDOVER: msgspec.json.encode(state).decode()})


def reap_children() -> None:
    """Clear away the ended processes of the last web engine. Call it only while there are no others."""
    if sys.platform != "win32":
        with contextlib.suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass


def _restart(variables: dict[str, str]) -> None:
    """Run the same command line again. The game must have been saved, and its lock released."""
    command = [*program(), *sys.argv[1:]]
    environment = {
        **_first_environment,
        **variables,
        "PYINSTALLER_RESET_ENVIRONMENT": "1",  # or a frozen program takes itself for this one's child
    }
    if getattr(sys, "frozen", False):  # it puts its own folder before this path at every start
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    if sys.platform == "win32":
        quietly = subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)
        subprocess.Popen(command, env=environment, startupinfo=quietly)
    else:
        _close_files_on_exec()
        os.execve(command[0], command, environment)  # the same process, which Steam or systemd may watch


def _close_files_on_exec() -> None:
    """The web engine's processes end when its sockets close, and it leaves them open across an exec."""
    for number in (int(path.name) for path in Path("/dev/fd").iterdir()):
        if number > 2:
            with contextlib.suppress(OSError):  # it has been closed meanwhile
                os.set_inheritable(number, False)


def _recent() -> list[str]:
    times = os.environ.get(VARIABLE, "").split()
    return [each for each in times if each.isdecimal() and abs(time.time() - int(each)) < WITHIN_S]

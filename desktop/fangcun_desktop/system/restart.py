"""Starts the program afresh, but not over and over."""

import os
import subprocess
import sys
import time

from fangcun_desktop.system.launcher import program

MOST_RESTARTS = 3
WITHIN_S = 600
VARIABLE = "FANGCUN_RESTARTED_AT"
"""Hands the times of the latest restarts from each process to the next."""


def may_restart() -> bool:
    return len(_recent()) < MOST_RESTARTS


def restart() -> None:
    """Run the same command line again. The game must have been saved, and its lock released."""
    command = [*program(), *sys.argv[1:]]
    environment = {
        **os.environ,
        VARIABLE: " ".join([*_recent(), str(int(time.time()))]),
        "PYINSTALLER_RESET_ENVIRONMENT": "1",  # or a frozen program takes itself for this one's child
    }
    if sys.platform == "win32":
        subprocess.Popen(command, env=environment)
    else:
        os.execve(command[0], command, environment)  # the same process, which Steam or systemd may watch


def _recent() -> list[str]:
    times = os.environ.get(VARIABLE, "").split()
    return [each for each in times if each.isdecimal() and abs(time.time() - int(each)) < WITHIN_S]

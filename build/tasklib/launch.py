"""The `run` task: opens the pet, or takes a picture of it where there is no display."""

import argparse
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from tasklib import environment, system
from tasklib.process import TaskError, attempt, locate, say
from tasklib.project import BUILD, CACHE, PYTHON, SCRIPTS


def launch(arguments: list[str]) -> None:
    """Open the pet. Arguments go to `fangcun`."""
    parser = argparse.ArgumentParser(prog="build/tasks.py run", add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    parser.add_argument("--language")
    options, command = parser.parse_known_args(arguments)
    if command or has_display(os.environ):
        environment.prepare(() if command else system.QT)
        _become_the_game(arguments)
        return
    say("There is no display, so the pet will run briefly on a virtual desktop, with a throwaway save")
    environment.prepare(system.EVERYTHING)
    language = ["--language", options.language] if options.language else []
    preview = (PYTHON, BUILD / "preview.py", SCRIPTS / "fangcun", CACHE / "pet.png", *language)
    if attempt(BUILD / "virtual-desktop", *preview):
        raise TaskError("the pet did not run on the virtual desktop")


def has_display(variables: Mapping[str, str]) -> bool:
    return sys.platform != "linux" or bool(variables.get("DISPLAY") or variables.get("WAYLAND_DISPLAY"))


def _become_the_game(arguments: list[str]) -> None:
    game = locate(SCRIPTS / "fangcun")
    if sys.platform == "win32":
        sys.exit(attempt(game, *arguments, cwd=Path.cwd()))
    # In place of this process, so that a signal meant for the game reaches it and it saves.
    os.execv(game, [game, *arguments])

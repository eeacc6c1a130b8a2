"""Runs other programs, and turns their failure into one readable line."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tasklib.project import ROOT


class TaskError(Exception):
    """A task cannot go on. The message names the cause."""


def say(text: str) -> None:
    """Progress goes to stderr, which leaves stdout to `run status --json`."""
    print(f"==> {text}", file=sys.stderr, flush=True)


def locate(program: str | Path) -> str:
    """The full name of a program, which Windows needs for npm.cmd and for a script in the environment."""
    folder, name = os.path.split(program)
    found = shutil.which(name, path=folder or None)
    if found is None:
        raise TaskError(f"cannot find the program {program}")
    return found


def attempt(
    *command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None, aside: bool = False
) -> int:
    """Run a command to its end and give its exit status. With `aside`, all that it prints goes to stderr."""
    with subprocess.Popen(
        [locate(command[0]), *command[1:]],
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        stdout=sys.__stderr__ if aside else None,
    ) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:
            # The child got the same Ctrl+C. Killing it now would leave its windows and files behind.
            child.wait()
            raise


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run a step of set-up, which must succeed."""
    if status := attempt(*command, cwd=cwd, env=env, aside=True):
        raise TaskError(f"`{shlex.join(map(str, command))}` failed with status {status}")


def ask(*command: str | Path) -> str | None:
    """What a command prints, or None if it is missing or fails."""
    try:
        done = subprocess.run([locate(command[0]), *command[1:]], capture_output=True, check=True)
    except (TaskError, OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="replace").strip()

"""Runs other programs, and turns their failure into one readable line."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from tasklib.project import ROOT, WEB


class TaskError(Exception):
    """A task cannot go on. The message names the cause."""


def say(text: str) -> None:
    print(f"==> {text}", flush=True)


def attempt(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> int:
    """Run a command to its end and give its exit status."""
    # Windows finds npm.cmd only by its full name.
    program = shutil.which(command[0])
    if program is None:
        raise TaskError(f"{command[0]} is not installed, or not on PATH")
    environment = {**os.environ, "PYTHONUTF8": "1", **(env or {})}
    return subprocess.run([program, *command[1:]], cwd=cwd, env=environment, check=False).returncode


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    if status := attempt(*command, cwd=cwd, env=env):
        raise TaskError(f"`{shlex.join(map(str, command))}` failed with status {status}")


def npm_script(name: str, *arguments: str) -> None:
    run("npm", "run", "--silent", name, "--", *arguments, cwd=WEB)

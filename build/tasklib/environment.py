"""Takes a checkout from nothing to built: .venv, the pinned packages, and all that is generated."""

import importlib.util
import os
import sys
from collections.abc import Sequence

from tasklib import node, system
from tasklib.process import TaskError, ask, attempt, run, say
from tasklib.project import BUILD, CORE, DESKTOP, NODE_MODULES, PYTHON, ROOT, SCRIPTS, VENV, WEB
from tasklib.stamps import refresh

LOCK = BUILD / "requirements.lock"
PYPROJECT = ROOT / "pyproject.toml"

_PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")


def prepare(needs: Sequence[system.Need] = ()) -> None:
    node.install()
    system.provide(needs)
    _install_packages()
    path = os.pathsep.join(map(str, (BUILD, CORE, DESKTOP)))
    if attempt(PYTHON, "-m", "generators", env={"PYTHONPATH": path}, aside=True):
        raise TaskError("the build failed")
    # Compile now, or a Python that is told to write no bytecode would compile the game at every start.
    run(PYTHON, "-m", "compileall", "-q", CORE, DESKTOP)
    refresh(VENV / "game.stamp", [PYPROJECT], [PYTHON], _install_game)


def relock(arguments: Sequence[str]) -> None:
    """Rewrites both lock files. uv keeps the versions already locked wherever they still fit."""
    if not (VENV / "packages.stamp").exists():
        _install_packages()
    say("Locking the Python packages")
    run(
        *(SCRIPTS / "uv", "pip", "compile", PYPROJECT.name, "--group", "dev", "--output-file", LOCK),
        *("--universal", "--python-version", "3.11", "--no-header", "--no-annotate", "--quiet", *arguments),
    )
    say("Locking the pages' packages")
    run("npm", "install", "--package-lock-only", cwd=WEB)
    # That command can list packages as installed without installing them, so delete npm's list.
    (NODE_MODULES / ".package-lock.json").unlink(missing_ok=True)


def _install_packages() -> None:
    def install() -> None:
        if ask(PYTHON, "-m", "pip", "--version") is None:
            _create()
        say("Installing the pinned Python packages (Qt is large: the first time takes a minute or two)")
        # With pip, not uv: it follows the mirror that a user has set up.
        run(*_PIP_INSTALL, "--use-pep517", "--requirement", LOCK)

    refresh(VENV / "packages.stamp", [LOCK], [PYTHON], install)


def _create() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        # Debian ships Python without it.
        system.install([f"python3.{sys.version_info.minor}-venv"])
    say(f"Creating {VENV}")
    run(sys.executable, "-m", "venv", "--clear", VENV)


def _install_game() -> None:
    say("Installing the game into .venv")
    run(*_PIP_INSTALL, "--no-build-isolation", "--editable", ROOT)

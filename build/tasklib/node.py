"""Checks Node.js and installs the pages' pinned packages."""

import json
import re
from pathlib import Path

from tasklib.process import TaskError, ask, run, say
from tasklib.project import NODE_MODULES, WEB

LOCK = WEB / "package-lock.json"
_NEEDED = "building the pages needs Node.js 20.19, or 22.12 or newer, with npm"


def install() -> None:
    check_version(ask("node", "--version"))
    if not is_installed(LOCK, NODE_MODULES / ".package-lock.json"):
        say("Installing the pages' packages")
        # --include=dev, because NODE_ENV=production would leave out the build tools.
        run("npm", "ci", "--include=dev", "--ignore-scripts", cwd=WEB)


def check_version(printed: str | None) -> None:
    """Raises unless `printed`, the output of `node --version`, is a version that Vite supports."""
    found = re.match(r"v(\d+)\.(\d+)", printed or "")
    if found is None:
        raise TaskError(f"{_NEEDED}, and there is no `node` on PATH")
    version = (int(found[1]), int(found[2]))
    if not ((20, 19) <= version < (21, 0) or version >= (22, 12)):
        raise TaskError(f"{_NEEDED}, and this is {printed}")


def is_installed(lock: Path, receipt: Path) -> bool:
    """Whether every locked package is installed, according to the list (`receipt`) that npm writes last.

    Optional packages may be missing from it, since they are for other systems.
    """
    try:
        installed = json.loads(receipt.read_bytes())["packages"]
    except (OSError, ValueError):
        return False
    return all(
        installed[name]["version"] == package["version"] if name in installed else package.get("optional")
        for name, package in json.loads(lock.read_bytes())["packages"].items()
        if name
    )

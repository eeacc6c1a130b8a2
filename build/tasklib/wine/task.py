"""The `windows` task: its parts, and which tests each one runs."""

import os
import sys

from tasklib import checks, environment, system
from tasklib.process import TaskError
from tasklib.project import BUILD, PYTHON
from tasklib.wine import setup

_START = "tests/e2e/windows/test_start.py"
_PACKAGES = "tests/e2e/windows/test_packages.py"
_ON_WINDOWS_PYTHON = (
    *("tests/desktop", "tests/runtime", "tests/storage", "tests/kernel", "tests/text"),
    *("tests/views/record", "tests/sidegames/thunderstone/test_encodings.py", "tests/build/test_shipping.py"),
    # The fuzzers try the same rules on every system.
    *("--ignore-glob", "*fuzz.py"),
    # These build a stand-in with a C compiler, which this Windows lacks. `packages` tries Steam instead.
    *("-k", "not test_steam.py or damaged"),
)
"""All that touches files, clocks, text encodings, the command line or the shell. The rules are left out,
since the digest shows that they play alike."""


def windows(arguments: list[str]) -> None:
    """As root: run the Windows build under Wine. `all` also tests, freezes and installs it."""
    chosen = _choose(arguments)
    if sys.platform != "linux" or os.geteuid() != 0:
        raise TaskError("the windows task needs Linux, and root to mount the system that Wine is in")
    environment.prepare(system.EVERYTHING + system.WINE)
    setup.install()
    checks.require(chosen)


def _choose(arguments: list[str]) -> checks.Checks:
    match arguments:
        case []:
            return _from_linux("start", _START, "--capture=no")
        case ["all"]:
            return {**_choose([]), **_choose(["test"]), **_choose(["e2e"]), **_choose(["packages"])}
        case ["test", *chosen]:
            return _on_windows_python(*(chosen or _ON_WINDOWS_PYTHON))
        case ["e2e", *chosen]:
            marked = ("tests/e2e", "-m", "wine", "--ignore", _START, "--ignore", _PACKAGES)
            return _from_linux("e2e", *(chosen or marked))
        case ["packages", *more]:
            return _from_linux("packages", _PACKAGES, *more)
    raise TaskError(f"windows takes all, test, e2e or packages, not `{' '.join(arguments)}`")


def _from_linux(name: str, *arguments: str) -> checks.Checks:
    """Tests that run on Linux, and start the game under Wine."""
    return {f"windows {name}": (PYTHON, "-m", "pytest", "-q", "--wine", *arguments)}


def _on_windows_python(*arguments: str) -> checks.Checks:
    python = (BUILD / "virtual-desktop", PYTHON, BUILD / "windows_python.py")
    return {"windows test": (*python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments)}

"""The commands that judge the project, and a runner that reports every failure, not just the first."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tasklib.process import TaskError, attempt, say
from tasklib.project import PYTHON, SCRIPTS, WEB

Checks = Mapping[str, Sequence[str | Path]]

_NPM_RUN = ("npm", "--prefix", WEB, "run", "--silent")

STATIC: Checks = {
    "ruff check": (PYTHON, "-m", "ruff", "check"),
    "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
    "mypy": (PYTHON, "-m", "mypy"),
    "import-linter": (SCRIPTS / "lint-imports", "--no-logo"),
    "biome": (*_NPM_RUN, "lint"),
    "tsc": (*_NPM_RUN, "check"),
}
VITEST: Checks = {"vitest": (*_NPM_RUN, "test")}

# By default xdist starts with the files that hold the most tests, which leaves the slowest ones for last.
_IN_PARALLEL = ("-q", "--numprocesses", "auto", "--maxprocesses", "4", "--no-loadscope-reorder")
PARALLEL_BY_FILE = (*_IN_PARALLEL, "--dist", "loadfile")
"""A file's tests stay in one process, so its fixtures are made once."""
PARALLEL_BY_TEST = (*_IN_PARALLEL, "--dist", "loadgroup")
"""For the long tests, where one file can take many minutes. An `xdist_group` stays in one process."""
ONLY_QUICK = ("--ignore", "tests/e2e", "-m", "not (e2e or slow or verify)")


def pytest(*arguments: str) -> Checks:
    return {"pytest": (PYTHON, "-m", "pytest", *arguments)}


def benchmarks(folder: Path, names: Sequence[str]) -> Checks:
    """The commands that run the named benchmarks, or all. Files that start with "_" are only helpers."""
    scripts = {path.stem: path for path in sorted(folder.glob("[!_]*.py"))}
    for name in names:
        if name not in scripts:
            raise TaskError(f"there is no benchmark named {name}: choose from {', '.join(scripts)}")
    if not scripts:
        raise TaskError(f"there are no benchmarks in {folder}")
    return {name: (PYTHON, scripts[name]) for name in names or scripts}


def require(checks: Checks) -> None:
    failed = []
    for name, command in checks.items():
        say(name)
        if attempt(*command):
            failed.append(name)
    if failed:
        raise TaskError(f"failed: {', '.join(failed)}")

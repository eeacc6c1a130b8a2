"""The tasks by name, and the command line that picks one."""

import argparse
import os
import sys
from collections.abc import Callable

from tasklib import checks, environment, launch, system
from tasklib.process import TaskError, attempt
from tasklib.project import BUILD, PYTHON
from tasklib.wayland import wayland
from tasklib.wine.task import windows

Task = Callable[[list[str]], None]


def setup(_: list[str]) -> None:
    """Install all that the other tasks need, and build."""
    environment.prepare(system.EVERYTHING)


def build(_: list[str]) -> None:
    """Generate the types, fonts and Simplified Chinese, and build the pages."""
    environment.prepare()


def lint(_: list[str]) -> None:
    """Run the linters and type checkers."""
    environment.prepare()
    checks.require(checks.STATIC)


def quick(_: list[str]) -> None:
    """Run the linters, the type checkers, and the fast tests that need no window."""
    environment.prepare(system.EVERYTHING)
    suite = checks.pytest(*checks.PARALLEL_BY_FILE, *checks.ONLY_QUICK)
    checks.require({**checks.STATIC, **checks.VITEST, **suite})


def test(arguments: list[str]) -> None:
    """Run every check but the long ones. With arguments, run only pytest, and pass them on."""
    environment.prepare(system.EVERYTHING)
    suite = checks.pytest(*(arguments or checks.PARALLEL_BY_FILE))
    checks.require(suite if arguments else {**checks.STATIC, **checks.VITEST, **suite})


def verify(arguments: list[str]) -> None:
    """Run the long tests. With arguments, run them in one process, and pass the arguments to pytest."""
    environment.prepare(system.EVERYTHING + system.OTHER_LANGUAGES)
    checks.require(checks.pytest("-m", "verify", *(arguments or checks.PARALLEL_BY_TEST)))


def bench(arguments: list[str]) -> None:
    """Run the named benchmarks of build/bench, or all. `--against COMMIT` names the one to compare with."""
    parser = argparse.ArgumentParser(prog="build/tasks.py bench")
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--against", metavar="COMMIT", help="by default, the last release")
    options = parser.parse_intermixed_args(arguments)
    chosen = checks.benchmarks(BUILD / "bench", options.names)
    if options.against:
        os.environ["FANGCUN_BENCH_AGAINST"] = options.against
    environment.prepare(system.EVERYTHING)
    checks.require(chosen)


def refit(arguments: list[str]) -> None:
    """Fit the pace of the realms by playing them, and plot it. `refit trials` fits the trials' plans."""
    environment.prepare()
    if arguments and arguments[0] != "trials":
        raise TaskError("refit takes no argument, or `trials` and then any trials' ids")
    script = "refit_trials.py" if arguments else "refit.py"
    checks.require({"refit": (PYTHON, BUILD / script, *arguments[1:])})


def pictures(_: list[str]) -> None:
    """Take the screenshots in docs/images again."""
    environment.prepare(system.EVERYTHING)
    checks.require({"pictures": (PYTHON, "-m", "tests.e2e.pictures")})


def package(parts: list[str]) -> None:
    """Make this system's packages under dist/, or only the named parts."""
    environment.prepare(system.QT + system.PACKAGING)
    if attempt(PYTHON, "-m", "shipping", *parts, env={"PYTHONPATH": str(BUILD)}):
        raise TaskError("the packages were not made")


def trial(arguments: list[str]) -> None:
    """As root: make the .deb and play it in a clean Debian system. Arguments go to pytest."""
    system.provide(system.EVERYTHING + system.CLEAN_ROOT)
    package(["deb"])
    checks.require(checks.pytest("tests/e2e/shipping/trial.py", *arguments))


def lock(arguments: list[str]) -> None:
    """Bring both lock files up to date. Arguments go to `uv pip compile`, such as --upgrade."""
    environment.relock(arguments)


TASKS: dict[str, Task] = {
    "setup": setup,
    "build": build,
    "run": launch.launch,
    "lint": lint,
    "quick": quick,
    "test": test,
    "verify": verify,
    "bench": bench,
    "refit": refit,
    "pictures": pictures,
    "package": package,
    "trial": trial,
    "windows": windows,
    "wayland": wayland,
    "lock": lock,
}
_WITHOUT_ARGUMENTS = (setup, build, lint, quick, pictures)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="build/tasks.py",
        usage="%(prog)s TASK [ARGUMENT ...]",
        epilog="tasks:\n" + "\n".join(f"  {name:10}{task.__doc__}" for name, task in TASKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("task", choices=TASKS, metavar="TASK", help="one of the tasks below")
    name, arguments = parser.parse_args(argv[:1] or ["--help"]).task, argv[1:]
    if arguments and TASKS[name] in _WITHOUT_ARGUMENTS:
        parser.error(f"{name} takes no arguments")
    try:
        TASKS[name](arguments)
    except (TaskError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0

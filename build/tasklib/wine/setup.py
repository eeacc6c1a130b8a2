"""Installs Wine, a Windows Python and the pinned packages. Each step is skipped while it is up to date."""

import re
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from tasklib.environment import LOCK
from tasklib.process import run, say
from tasklib.project import BUILD, PYTHON
from tasklib.stamps import refresh
from tasklib.wine import template
from tasklib.wine.places import DEBIAN, HOME, SITE_PACKAGES, TEMPLATE, WINDOWS_PYTHON

_DEBIAN_PACKAGES = (
    *("wine64", "fonts-wine", "fonts-dejavu-core", "libgnutls30t64", "libxcomposite1", "libxcursor1"),
    *("libxfixes3", "libxi6", "libxinerama1", "libxrandr2", "libxrender1", "libxxf86vm1"),
)
_RATTLER = "py-rattler==0.28.0"
_ICU = f"icu={template.ICU_VERSION}"
_NOT_NEEDED = re.compile(
    r"(ast-serialize|contourpy|cycler|greenlet|grimp|import-linter|kiwisolver|librt|matplotlib|mypy|numpy"
    r"|playwright|ruff|uv)=="
)
"""The linters, the plots and Playwright, which all run on the Linux side."""
_WITHOUT_A_WHEEL = "proxy-tools=="
_PIP = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--root-user-action=ignore")


def install() -> None:
    HOME.mkdir(parents=True, exist_ok=True)
    pins = windows_pins(LOCK.read_text("utf-8"))
    _step(DEBIAN, _DEBIAN_PACKAGES, _install_wine)
    _step(HOME / "rattler", [_RATTLER], lambda: run(*_PIP, "--target", HOME / "rattler", _RATTLER))
    _step(template.ICU, [_ICU], lambda: _conda_install(template.ICU, _ICU))
    _step(WINDOWS_PYTHON, pins, lambda: _install_python(pins))
    qt = [pin for pin in pins if pin.startswith("pyside6")]
    _step(TEMPLATE, [*_DEBIAN_PACKAGES, *qt], _make_template)


def windows_pins(lock: str) -> list[str]:
    """The lock's packages for Windows, without their markers, which pip would judge as Linux."""
    lines = (line for line in lock.splitlines() if not re.search(r"== '(linux|darwin)'", line))
    return [line.partition(" ;")[0] for line in lines if not _NOT_NEEDED.match(line)]


def _step(folder: Path, inputs: Iterable[str], make: Callable[[], None]) -> None:
    def afresh() -> None:
        say(f"Setting up {folder}")
        shutil.rmtree(folder, ignore_errors=True)
        make()

    refresh(folder.with_suffix(".stamp"), inputs, [folder], afresh)


def _install_wine() -> None:
    options = ("--quiet", "--variant=apt", "--dpkgopt=force-unsafe-io")
    run("mmdebstrap", *options, f"--include={','.join(_DEBIAN_PACKAGES)}", "trixie", DEBIAN)


def _conda_install(folder: Path, package: str) -> None:
    run(
        PYTHON,
        Path(__file__).with_name("conda.py"),
        folder,
        package,
        env={"PYTHONPATH": str(HOME / "rattler")},
    )


def _install_python(pins: list[str]) -> None:
    _conda_install(WINDOWS_PYTHON, "python=3.11")
    # Under the name that python.org's build gives it, which is where freezing looks.
    shutil.copy(WINDOWS_PYTHON / "LICENSE_PYTHON.txt", WINDOWS_PYTHON / "LICENSE.txt")
    pip = (*_PIP, "--no-deps", "--no-compile", "--upgrade", "--target", SITE_PACKAGES)
    wheels = [pin for pin in pins if not pin.startswith(_WITHOUT_A_WHEEL)]
    run(*pip, "--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:", *wheels)
    run(*pip, *(pin for pin in pins if pin not in wheels))


def _make_template() -> None:
    run(BUILD / "virtual-desktop", PYTHON, "-m", template.__name__, env={"PYTHONPATH": str(BUILD)})

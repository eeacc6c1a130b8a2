"""Makes the frozen program: one folder that needs no Python."""

import shutil
import sys
from pathlib import Path

from shipping import icons, icu, notices, qt_licences
from shipping.identity import DIST, FROZEN, PROGRAM, WORK
from tasklib.process import run, say
from tasklib.project import BUILD, CORE, DESKTOP, PAGES, ROOT, SIMPLIFIED, sources
from tasklib.stamps import refresh

_HERE = Path(__file__).parent
_RECIPE = ("fangcun.spec", "freeze.py", "icons.py", "icu.py", "identity.py", "notices.py", "trimming.py")


def freeze() -> Path:
    """Freezes the game unless the last result is up to date, and returns the program's path."""
    inputs = [
        *(file for folder in (CORE, DESKTOP, PAGES, qt_licences.FOLDER) for file in sources(folder)),
        *(_HERE / name for name in (*_RECIPE, "macos.py", "windows.py")),
        *(SIMPLIFIED, ROOT / "pyproject.toml", ROOT / "LICENSE", BUILD / "requirements.lock"),
    ]
    refresh(WORK / "frozen.stamp", inputs, [PROGRAM], _run_pyinstaller)
    return PROGRAM


def _run_pyinstaller() -> None:
    say("Freezing the game")
    WORK.mkdir(parents=True, exist_ok=True)
    icons.draw(WORK)
    notices.write(WORK)
    run(
        *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--workpath", WORK, "--distpath", DIST, _HERE / "fangcun.spec"),
        env={"PYTHONPATH": str(BUILD)},
    )
    if sys.platform == "linux":  # a Python built from source has more debugging data than code
        inside = FROZEN / "_internal"
        run("strip", "--strip-debug", *inside.glob("libpython*"), *inside.glob("python3*/lib-dynload/*.so"))
        icu.thin(next(inside.glob("PySide6/Qt/lib/libicudata.so*")))
    shutil.copy(WORK / notices.FILE, FROZEN)

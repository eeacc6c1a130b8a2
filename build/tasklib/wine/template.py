"""Makes the prefix that each run starts from, with the parts of Windows that Qt needs and Wine 10 lacks.

Set-up runs it on a virtual desktop.
"""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from tasklib.process import ask, run
from tasklib.wine.places import HOME, SITE_PACKAGES, TEMPLATE
from tasklib.wine.session import Wine

ICU_VERSION = 78
ICU = HOME / "icu"

_SYSTEM32 = TEMPLATE / "drive_c" / "windows" / "system32"
_QT = SITE_PACKAGES / "PySide6"


def make() -> None:
    TEMPLATE.mkdir()
    with Wine(TEMPLATE).running(os.environ) as wine:
        # With no Arial, Chromium drops every @font-face, and Chinese shows as boxes.
        fonts = r"HKCU\Software\Wine\Fonts\Replacements"
        add = wine.command("reg", "add", fonts, "/v", "Arial", "/d", "DejaVu Sans", "/f")
        subprocess.run(add, stdin=subprocess.DEVNULL, capture_output=True, check=True)

    # Qt uses the ICU that comes with Windows. Forward its functions to conda-forge's.
    for part in ("uc", "dt"):
        shutil.copy(ICU / "Library" / "bin" / f"icu{part}{ICU_VERSION}.dll", _SYSTEM32)
    functions = _imports(_QT / "Qt6Core.dll", "icuuc.dll")
    _link("icuuc.dll", {name: f"icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in functions})

    # Qt asks for the screen's colour profile, on which Wine aborts. Answer that there is none.
    functions = _imports(_QT / "plugins" / "platforms" / "qwindows.dll", "mscms.dll")
    _link("mscms.dll", dict.fromkeys(functions, "none"), ".globl none\nnone: xor %eax,%eax\nret\n")


def _imports(library: Path, source: str) -> list[str]:
    """The functions that `library` takes from the DLL `source`."""
    listing = ask("x86_64-w64-mingw32-objdump", "-p", library) or ""
    table = listing.partition(f"DLL Name: {source}\n")[2].partition("\n\n")[0]
    return re.findall(r"^\t[0-9a-f]+\s.*?(\w+)$", table, re.MULTILINE)


def _link(name: str, exports: dict[str, str], assembly: str = "") -> None:
    with tempfile.TemporaryDirectory() as made:
        folder = Path(made)
        (folder / "dll.def").write_text("\n".join(["EXPORTS", *map(" = ".join, exports.items()), ""]))
        (folder / "dll.s").write_text(assembly)
        run("x86_64-w64-mingw32-as", "-o", "dll.o", "dll.s", cwd=folder)
        (_SYSTEM32 / name).unlink(missing_ok=True)
        run(
            "x86_64-w64-mingw32-ld", "--shared", "-e0", "-o", _SYSTEM32 / name, "dll.def", "dll.o", cwd=folder
        )


if __name__ == "__main__":
    make()

"""The Windows installer and portable .zip, and the version information of the programs in them."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from shipping.identity import DIST, FROZEN, PUBLISHER, VERSION, WORK
from tasklib.process import run, say

_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_information() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    strings = {
        "CompanyName": PUBLISHER,
        "FileDescription": "方寸仙門 Fangcun",
        "FileVersion": VERSION,
        "LegalCopyright": "MIT licence",
        "ProductName": "Fangcun",
        "ProductVersion": VERSION,
    }
    rows = [info.StringStruct(name, value) for name, value in strings.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=_NUMBERS, prodvers=_NUMBERS),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", rows)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )


def portable() -> Path:
    say("Making the .zip")
    name = DIST / f"fangcun-{VERSION}-windows-portable"
    return Path(shutil.make_archive(str(name), "zip", DIST, FROZEN.name))


def installer(frozen: Path = FROZEN, icon: Path = WORK / "icon.ico", commands: Sequence[str] = ()) -> Path:
    """Makes it beside the `frozen` folder. NSIS carries out `commands` before the script."""
    say("Making the installer")
    file = frozen.parent / f"fangcun-{VERSION}-windows-setup.exe"
    names = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "PUBLISHER": PUBLISHER,
        "FROZEN": frozen,
        "ICON": icon,
        "OUTPUT": file,
    }
    # NSIS does not put itself on the PATH.
    makensis = shutil.which("makensis") or Path(
        os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe"
    )
    options = [*(f"-D{name}={value}" for name, value in names.items()), *(f"-X{line}" for line in commands)]
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, Path(__file__).with_name("installer.nsi"))
    return file

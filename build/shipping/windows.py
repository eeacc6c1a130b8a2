"""The Windows installer, and the version information of the programs in it."""

import os
import re
import shutil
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


def installer(frozen: Path = FROZEN, folder: Path = DIST) -> Path:
    say("Making the installer")
    file = folder / f"fangcun-{VERSION}-windows-setup.exe"
    names = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "PUBLISHER": PUBLISHER,
        "FROZEN": frozen,
        "ICON": WORK / "icon.ico",
        "OUTPUT": file,
    }
    # NSIS does not put itself on the PATH.
    makensis = shutil.which("makensis") or Path(
        os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe"
    )
    defines = (f"-D{name}={value}" for name, value in names.items())
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, Path(__file__).with_name("installer.nsi"))
    return file

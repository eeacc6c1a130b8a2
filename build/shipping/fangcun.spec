# The frozen program, as one folder, on all three systems. `shipping.freeze` runs it, and first makes the
# icons and licences that it reads.

import sys

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from shipping import macos, trimming, windows
from shipping.identity import APP, FROZEN, VERSION, WORK
from tasklib.project import CORE, DESKTOP

analysis = Analysis(
    [str(DESKTOP / "fangcun_desktop" / "__main__.py")],
    pathex=[str(CORE), str(DESKTOP)],
    datas=[
        *collect_data_files("fangcun"),
        *collect_data_files("fangcun_desktop"),
        *copy_metadata("fangcun"),
        (str(WORK / "credits.json"), "fangcun_desktop"),
    ],
    hiddenimports=["winreg"] if sys.platform == "win32" else [],
    excludes=trimming.MODULES,
)
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    looks = {"icon": str(WORK / "icon.ico"), "version": windows.version_information()}
    programs = [program("fangcun", console=False, **looks), program("fangcun-cli", console=True, **looks)]
else:
    programs = [program("fangcun", console=sys.platform != "darwin")]

folder = COLLECT(*programs, trimming.trimmed(analysis.binaries + analysis.datas), upx=False, name=FROZEN.name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=APP.name,
        icon=str(WORK / "icon.icns"),
        version=VERSION,
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.INFORMATION,
    )

"""The macOS disk image, and what the application tells the system about itself."""

import platform
import shutil
from pathlib import Path

from shipping import notices
from shipping.identity import APP, DIST, VERSION, WORK
from tasklib.process import run, say

IDENTIFIER = "fangcun.pet"
INFORMATION = {
    "CFBundleDisplayName": "方寸仙門",
    "CFBundleLocalizations": ["en", "zh-Hant", "zh-Hans"],
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.simulation-games",
    "LSMinimumSystemVersion": "14.4",  # what Qt 6.12 needs
    "LSUIElement": True,  # no icon in the Dock, even while it starts
    "NSHighResolutionCapable": True,
}


def disk_image() -> Path:
    say("Making the .dmg")
    file = DIST / f"fangcun-{VERSION}-macos-{platform.machine()}.dmg"
    volume = WORK / "dmg"
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir()
    run("ditto", APP, volume / APP.name)  # keeps the links and signatures of Qt's frameworks
    shutil.copy(WORK / notices.FILE, volume)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", "Fangcun", "-format", "ULMO", "-srcfolder", volume, file)
    return file

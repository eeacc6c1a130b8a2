"""What to enter in Steamworks: the achievements with their icons, and the files for Auto-Cloud."""

import shutil
import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.text.spreadsheet import csv_file
from fangcun.text.translator import Translator
from shipping import medals

MOST_ACHIEVEMENTS = 100
"""What Steam allows a new game."""
_GROUPS = tomllib.loads(Path(__file__).with_name("steam_achievements.toml").read_text("utf-8"))
CHOSEN: list[str] = [name for group in _GROUPS.values() for name in group]

_LANGUAGES = {
    "english": Translator("en"),
    "tchinese": Translator("zh-Hant"),
    "schinese": Translator("zh-Hans"),
}


class CloudPath(NamedTuple):
    system: str
    root: str
    subdirectory: str = "fangcun/cloud"
    pattern: str = "*.fangcun"
    """The synced folder of a copy that Steam starts: one archive for each computer."""
    recursive: str = "no"


AUTO_CLOUD = (
    CloudPath("Windows", "WinAppDataLocal"),
    CloudPath("macOS", "MacAppSupport"),
    CloudPath("Linux", "LinuxXdgDataHome"),
)


def write(folder: Path) -> list[Path]:
    shutil.rmtree(folder / "icons", ignore_errors=True)
    (folder / "icons").mkdir(parents=True)
    texts = (f"{part}_{name}" for name in _LANGUAGES for part in ("name", "description"))
    heading = ["api_name", *texts, "icon", "icon_locked"]
    rows = ([name, *_texts(name), *_draw_icons(name, folder)] for name in CHOSEN)
    return [
        _table(folder / "achievements.csv", heading, rows),
        _table(folder / "auto-cloud.csv", CloudPath._fields, AUTO_CLOUD),
    ]


def _texts(name: str) -> list[str]:
    keys = (f"achievement.{name}", f"achievement.{name}.about")
    return [translator.text(key) for translator in _LANGUAGES.values() for key in keys]


def _draw_icons(name: str, folder: Path) -> list[str]:
    """Returns the files' names inside `folder`."""
    medal = medals.earned(ACHIEVEMENTS[name])
    icons = {f"icons/{name}.jpg": medal, f"icons/{name}_locked.jpg": medals.locked(medal)}
    for file, icon in icons.items():
        icon.save(folder / file, quality=92)
    return list(icons)


def _table(file: Path, heading: Sequence[str], rows: Iterable[Sequence[str]]) -> Path:
    file.write_bytes(csv_file([heading, *rows]))
    return file

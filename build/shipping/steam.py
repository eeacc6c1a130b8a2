"""The tables to enter in Steamworks: the achievements, and the files for Auto-Cloud."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.text.spreadsheet import csv_file
from fangcun.text.translator import Translator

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
    folder.mkdir(parents=True, exist_ok=True)
    heading = ["api_name", *(f"{part}_{name}" for name in _LANGUAGES for part in ("name", "description"))]
    return [
        _table(folder / "achievements.csv", heading, map(_achievement, ACHIEVEMENTS)),
        _table(folder / "auto-cloud.csv", CloudPath._fields, AUTO_CLOUD),
    ]


def _achievement(name: str) -> list[str]:
    keys = (f"achievement.{name}", f"achievement.{name}.about")
    return [name, *(translator.text(key) for translator in _LANGUAGES.values() for key in keys)]


def _table(file: Path, heading: Sequence[str], rows: Iterable[Sequence[str]]) -> Path:
    file.write_bytes(csv_file([heading, *rows]))
    return file

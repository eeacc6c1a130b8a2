"""The settings in force, the words that follow from them, and their file."""

import contextlib
import json
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from fangcun.content.words import Words
from fangcun.kernel.notation import Language
from fangcun_desktop.language import system_language
from fangcun_desktop.notes import write_note
from fangcun_desktop.settings import Settings

log = logging.getLogger(__name__)

MAX_FILE_BYTES = 1 << 20


class Preferences:
    """`language`, from the command line, holds for this run or until the player picks one."""

    def __init__(self, path: Path, language: Language | None = None) -> None:
        self._path = path
        self._language = language
        self.settings = read_settings(path)
        self.words = self._words()
        self.system_is_dark = False
        """The shell keeps it up to date."""

    @property
    def dark(self) -> bool:
        theme = self.settings.theme
        return self.system_is_dark if theme == "system" else theme == "dark"

    def change(self, changes: Mapping[str, Any]) -> None:
        """Raises `msgspec.ValidationError`, and changes nothing, if any one change is invalid."""
        self.settings = _changed(self.settings, changes)
        if "language" in changes:
            self._language = None
        self.words = self._words()
        write_note(self._path, self.settings)

    def _words(self) -> Words:
        chosen, notation = self.settings.language, self.settings.notation
        language = self._language or (system_language() if chosen == "system" else chosen)
        return Words(language, None if notation == "auto" else notation)


def read_settings(path: Path) -> Settings:
    """Keeps every setting that is valid, and takes the default for the rest."""
    settings = Settings()
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(MAX_FILE_BYTES))  # unlike msgspec, it reads a BOM and UTF-16
    except FileNotFoundError:
        return settings
    except (OSError, ValueError, RecursionError) as error:
        log.warning("Could not read the settings: %s", error)
        return settings
    for name, value in stored.items() if isinstance(stored, dict) else ():
        with contextlib.suppress(msgspec.ValidationError, UnicodeError):
            settings = _changed(settings, {name: value})
    return settings


def _changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    return msgspec.convert({**msgspec.structs.asdict(settings), **changes}, Settings)

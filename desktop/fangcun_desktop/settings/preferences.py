"""The current settings, the translator that follows from them, and the file that stores them."""

import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from fangcun.content.packs.pack import NO_PACKS, Packs
from fangcun.content.packs.translations import TRANSLATION, PackLanguage
from fangcun.kernel.messages import Message, Refused, message
from fangcun.text.notation import Language
from fangcun.text.translation import Translation
from fangcun.text.translator import Translator
from fangcun_desktop.settings import local_state
from fangcun_desktop.settings.hotkey import is_reserved
from fangcun_desktop.settings.language import system_language
from fangcun_desktop.settings.settings import Settings

log = logging.getLogger(__name__)


class Preferences:
    """`language` comes from the command line. It overrides the setting until the player picks a language."""

    def __init__(self, path: Path, language: Language | None = None) -> None:
        self._path = path
        self.language_given = language
        self._stored = local_state.read_values(path, Settings)[0]
        """What the file held when it was last read or written."""
        self.settings = Settings(**self._stored)
        self._packs = NO_PACKS
        self._loaded: tuple[PackLanguage | None, Translation | None] = None, None
        self.translator = self._translator()
        self.system_is_dark = False
        """Whether the system prefers a dark theme. The shell keeps it up to date."""
        self.on_trouble: local_state.OnProblem = lambda problem: None
        self.on_edited: Callable[[], None] = lambda: None
        """Called after settings that the player edited in the file during this run have been applied."""
        self._moved_aside: Message | None = None
        self._unsaved: Message | None = None

    @property
    def troubles(self) -> list[Message]:
        """What has gone wrong with the file in this run."""
        return [problem for problem in (self._moved_aside, self._unsaved) if problem]

    @property
    def dark(self) -> bool:
        theme = self.settings.theme
        return self.system_is_dark if theme == "system" else theme == "dark"

    def use_packs(self, packs: Packs) -> None:
        self._packs = packs
        self.translator = self._translator()

    def check_file(self) -> None:
        """Moves a flawed file aside, and writes what could be read in its place."""
        if local_state.read_values(self._path, Settings)[1]:
            self.change({})

    def change(self, changes: Mapping[str, Any]) -> None:
        """Apply and save `changes`, along with any edits made to the file since it was last read.

        Raises `msgspec.ValidationError`, and changes nothing, if any one change is invalid.
        """
        if is_reserved(hotkey := str(changes.get("hotkey", ""))):
            raise msgspec.ValidationError(f"{hotkey} is an everyday shortcut, which other programs need")
        stored, flaw = local_state.read_values(self._path, Settings)
        edits = {name: value for name, value in stored.items() if value != self._stored.get(name)}
        self.settings = _changed(self.settings, {**edits, **changes})
        self._stored = stored
        if "language" in changes or "translation" in changes:
            self.language_given = None
        self.translator = self._translator()
        self._save(flaw)
        if edits:
            self.on_edited()

    def _save(self, flaw: Message | None) -> None:
        try:
            if flaw:
                self._moved_aside = local_state.move_aside(self._path, flaw)
                self._report(self._moved_aside)
            local_state.write(self._path, self.settings)
        except Refused as refused:
            before, self._unsaved = self._unsaved, message("notes.settings_unsaved", cause=refused.reason)
            if self._unsaved != before:
                self._report(self._unsaved)
        else:
            self._stored, self._unsaved = msgspec.structs.asdict(self.settings), None

    def _report(self, problem: Message) -> None:
        log.warning("%s", self.translator.say(problem))
        self.on_trouble(problem)

    def _translator(self) -> Translator:
        chosen, notation = self.settings.language, self.settings.notation
        language = self.language_given or (system_language() if chosen == "system" else chosen)
        return Translator(language, None if notation == "auto" else notation, self._translation())

    def _translation(self) -> Translation | None:
        """Only the chosen one is read, and only once."""
        chosen = None if self.language_given else self._packs.rows(TRANSLATION).get(self.settings.translation)
        if chosen is not self._loaded[0]:
            try:
                self._loaded = chosen, chosen.load() if chosen and chosen.load else None
            except Refused as refused:
                self._loaded = chosen, None
                self._report(refused.reason)
        return self._loaded[1]


def read_settings(path: Path) -> Settings:
    """Every setting that is valid, and the default for the rest. Changes no file."""
    return Settings(**local_state.read_values(path, Settings)[0])


def _changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    return msgspec.convert({**msgspec.structs.asdict(settings), **changes}, Settings)

"""A text of a pack, in whichever languages its author wrote it."""

import re

import msgspec

from fangcun.text.player_text import visible_name
from fangcun.text.translator import Translator

LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_SCRIPTS = {"zh-tw": "zh-hant", "zh-hk": "zh-hant", "zh-cn": "zh-hans"}


class Words(msgspec.Struct, frozen=True):
    by_language: dict[str, str] = {}
    """By the language's tag in lower case, or by "" where the author named no language."""

    def __bool__(self) -> bool:
        return bool(self.by_language)

    @property
    def first(self) -> str:
        return next(iter(self.by_language.values()), "")

    def say(self, translator: Translator) -> str:
        """In the player's language if it was written in that, or else in the nearest."""
        texts, tag = self.by_language, translator.tag.lower()
        for own in (tag, tag.partition("-")[0]):
            if own in texts and own != "zh":
                return texts[own]
        if "zh" in texts and "en" in texts:
            return translator.pick(texts["zh"], texts["en"])
        nearest = ("en", "") if translator.language == "en" else ("zh", "zh-hant", "zh-hans", "", "en")
        return next((texts[each] for each in nearest if each in texts), self.first)


def language_tag(typed: str) -> str | None:
    tag = typed.replace("_", "-")
    return _SCRIPTS.get(tag, tag) if LANGUAGE_TAG.fullmatch(tag) else None


def harmless(text: str) -> str:
    """On one line, and without characters that would steer a terminal or turn other text round."""
    return text if text.isprintable() else visible_name(_CONTROL.sub(" ", text))

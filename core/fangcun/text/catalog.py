"""The one catalog of everything the game says, in three languages.

Any `{ zh = "…", en = "…" }` in a content file is a message. In `messages/` its key is its dotted path. In
`tables/` a row's `name` is `<table>.<id>` and any other text is `<table>.<id>.<field>`. Simplified Chinese is
converted from the Traditional when the game is built.
"""

import functools
import json
from collections.abc import Iterator
from typing import Any

import msgspec

from fangcun.kernel.content_files import FOLDER, documents, prepared
from fangcun.text.notation import Language
from fangcun.text.translation import Translation, unmatched_blanks

SIMPLIFIED = FOLDER / "simplified.json"
"""Made by the build: each Traditional text, mapped to its Simplified form."""


class Text(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    zh: str
    en: str


@functools.cache
def catalog(language: Language) -> dict[str, str]:
    return msgspec.json.decode(prepared(f"catalog.{language}", lambda: gather(language)), type=dict[str, str])


@functools.cache
def texts() -> dict[str, Text]:
    """Both languages of each message. It takes megabytes, so only a pack's translation loads it in play."""
    found: dict[str, Text] = {}
    for name, document in (documents("messages") | documents("tables")).items():
        for key, text in _walk(document, ()):
            if found.setdefault(key, text) is not text:
                raise ValueError(f"{name}: the message {key} is defined twice")
    return found


def gather(language: Language) -> dict[str, str]:
    """Work out a catalog from the content files."""
    if language == "en":
        return {key: text.en for key, text in texts().items()}
    # The Chinese is held to the same check as a pack's translation.
    if unmatched := [key for key, text in texts().items() if any(unmatched_blanks(text.en, text.zh))]:
        raise ValueError(f"the languages of {', '.join(unmatched)} differ in their arguments")
    return {key: in_language(text.zh, text.en, language) for key, text in texts().items()}


@functools.lru_cache(maxsize=1)
def translated_catalog(translation: Translation) -> dict[str, str]:
    return {key: translation.of(text.zh, text.en) for key, text in texts().items()}


def in_language(zh: str, en: str, language: Language) -> str:
    return en if language == "en" else simplify(zh) if language == "zh-Hans" else zh


def simplify(traditional: str) -> str:
    """The Simplified form of a text that ships with the game. Any other text is returned as it is."""
    return _simplified().get(traditional, traditional)


@functools.cache
def _simplified() -> dict[str, str]:
    return dict(json.loads(SIMPLIFIED.read_text("utf-8"))) if SIMPLIFIED.exists() else {}


def _walk(node: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Text]]:
    if isinstance(node, list):
        for index, row in enumerate(node):
            if isinstance(row, dict):
                for key, text in _walk(row, (*path, row.get("id", str(index)))):
                    yield key.removesuffix(".name"), text
    elif isinstance(node, dict):
        if "zh" in node:
            yield ".".join(path), msgspec.convert(node, Text)
        else:
            for field, child in node.items():
                yield from _walk(child, (*path, field))

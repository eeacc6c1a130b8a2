"""A translation into a language that the game does not ship with, and what every translation must keep to."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_BRACED = re.compile(r"\{[^{}]*\}")
_PLURAL = re.compile(r"\{(\w+):[^|]*\|[^|]*\}")


@dataclass(frozen=True, eq=False)
class Translation:
    """It knows a text by its English, so it outlasts a change of keys, and a reworded text falls back."""

    tag: str
    texts: Mapping[str, Mapping[str, str]]
    """By the English and then the Chinese, which tells two uses of a word apart. Both are `spaced`."""
    checksum: int

    def of(self, zh: str, en: str) -> str:
        uses = self.texts.get(spaced(en))
        if not uses:
            return en
        text = uses.get(spaced(zh)) or next(iter(uses.values()))
        # A spreadsheet hides the space after a comma that joins a list, so the English one is kept.
        return en[: len(en) - len(en.lstrip())] + text + en[len(en.rstrip()) :]


def spaced(text: str) -> str:
    return " ".join(text.split())


def unmatched_blanks(english: str, translated: str) -> tuple[list[str], list[str]]:
    """The placeholders that the translation makes up, and those that it leaves out.

    It may choose its own words for one and many, of any argument that the English has.
    """
    if "{" not in english and "{" not in translated:
        return [], []
    theirs, ours = _BRACED.findall(translated), _BRACED.findall(english)
    plain = [each for each in ours if not _PLURAL.fullmatch(each)]
    arguments = {each[1:-1].partition(":")[0] for each in ours}

    def is_known(blank: str) -> bool:
        plural = _PLURAL.fullmatch(blank)
        return plural[1] in arguments if plural else blank in plain

    return [each for each in theirs if not is_known(each)], [each for each in plain if each not in theirs]

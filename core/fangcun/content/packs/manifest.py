"""Cuts `pack.txt` into its sections. It has no quoting and no escapes, and forgives what keyboards do."""

import re
import unicodedata
from typing import NamedTuple

from fangcun.content.packs.faults import Faults, Flaw

MANIFEST = "pack.txt"

_HEADING = re.compile(r"[\[［【]([^\]］】]*)[\]］】]\s*(?:[#＃].*)?")
_SEPARATOR = re.compile("[=＝:：]")
_QUOTED = re.compile(r"""["“”„]([^"“”„]*)["“”]|['‘’]([^'‘’]*)['‘’]""")
_LONGEST_KEY = 100
"""Anything longer is cut before it is normalised, which takes minutes on a long run of accents."""


class Value(NamedTuple):
    text: str
    line: int


class Section(NamedTuple):
    """`[kind id]`, and the lines under it."""

    kind: str
    id: str
    file: str
    line: int
    values: dict[str, Value]


def sections(text: str, faults: Faults) -> list[Section]:
    found: list[Section] = []
    for number, whole in enumerate(re.split(r"\r*\n|\r", text), 1):
        line = whole.replace("\u200b", "").strip()
        if not line or line.startswith(("#", "＃")):
            continue
        try:
            if heading := _HEADING.fullmatch(line):
                kind, _, own_id = plain(heading[1]).partition(" ")
                found.append(Section(kind, own_id, MANIFEST, number, {}))
            elif line.startswith(("[", "［", "【")):
                found.append(Section("", "", MANIFEST, number, {}))  # its lines belong to no earlier section
                raise Flaw("heading")
            else:
                _add_value(found[-1] if found else None, line, number)
        except Flaw as flaw:
            faults.add(flaw.at(MANIFEST, number))
    return [section for section in found if section.kind or section.id]


def plain(word: str) -> str:
    """Without the case, width and spacing that a keyboard may have given it."""
    return " ".join(unicodedata.normalize("NFKC", word[:_LONGEST_KEY]).casefold().split())


def _add_value(section: Section | None, line: str, number: int) -> None:
    typed, *rest = _SEPARATOR.split(line, 1)
    key = plain(typed).replace("。", ".")
    if not (rest and key):
        raise Flaw("no_equals", text=line)
    if section is None:
        raise Flaw("no_section")
    if key in section.values:
        raise Flaw("key_twice", key=key, line=section.values[key].line)
    text = rest[0].strip()
    if quoted := _QUOTED.fullmatch(text):
        text = (quoted[1] or quoted[2] or "").strip()
    section.values[key] = Value(text, number)

"""Searches the lines of doctrine by their words."""

import functools

from fangcun.content.doctrine.doctrine import LINE_TECHNIQUES, LINES, Line
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL
from fangcun.sect.doctrine.techniques import technique_name
from fangcun.sect.sect import realm_name
from fangcun.text.searching import folded, terms_of
from fangcun.text.translator import Translator
from fangcun.views.common.effects import scope_name


def subject_text(translator: Translator, line: Line) -> str:
    """What a line changes and where, without the amount."""
    stat = Message(f"stat.{line.stat}")
    if line.scope == ALL:
        return translator.say(stat)
    return translator.text("effect.scoped", scope=scope_name(line.scope), change=stat)


def search(translator: Translator, query: str) -> list[str]:
    """The lines whose names, effect, school and realm hold every word of the query."""
    terms = terms_of(query)
    return [line for line, text in _index(translator).items() if all(term in text for term in terms)]


@functools.lru_cache(maxsize=3)
def _index(translator: Translator) -> dict[str, str]:
    index = {}
    for line in LINES.values():
        names = [translator.say(technique_name(each)) for each in LINE_TECHNIQUES[line.id]]
        about = (
            subject_text(translator, line),
            translator.text(f"school.{line.school}"),
            translator.say(realm_name(line.realm)),
        )
        index[line.id] = folded(" ".join([*names, *about]))
    return index

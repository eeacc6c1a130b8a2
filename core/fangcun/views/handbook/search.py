"""Searches the handbook in all languages at once, whichever one is being shown."""

import functools
from typing import NamedTuple

from fangcun.content.handbook.handbook import ENTRIES, Entry
from fangcun.text.notation import LANGUAGES
from fangcun.text.searching import folded, terms_of
from fangcun.text.translation import Translation
from fangcun.text.translator import Translator
from fangcun.views.handbook.entries import entry_view


class _Indexed(NamedTuple):
    names: list[str]
    terms: list[str]
    """The terms of the entry's glossary, and the first cell of each row of its tables."""
    whole: str


def search(query: str, translation: Translation | None = None) -> list[str]:
    """The ids of the entries that hold every word of the query.

    Matches in a name come first, then matches in a term.
    """
    words, index = terms_of(query), _index(translation)
    phrase = " ".join(words)

    def distance(entry: str) -> tuple[bool, ...]:
        names, terms, _ = index[entry]
        return (
            phrase not in names,
            not any(phrase in name for name in names),
            phrase not in terms,
            not any(phrase in term for term in terms),
        )

    return sorted((each for each in index if all(word in index[each].whole for word in words)), key=distance)


@functools.lru_cache(maxsize=1)
def _index(translation: Translation | None) -> dict[str, _Indexed]:
    translators = {*map(Translator, LANGUAGES), Translator("en", None, translation)}
    in_order = sorted(translators, key=lambda each: each.edition)
    return {entry.id: _indexed(entry, in_order) for entry in ENTRIES.values()}


def _indexed(entry: Entry, translators: list[Translator]) -> _Indexed:
    views = [entry_view(translator, entry) for translator in translators]
    rows = [row for view in views for table in view.tables for row in table.rows]
    glossary = [gloss for view in views for gloss in view.glossary]
    lines = [*(line for view in views for line in view.paragraphs), *(gloss.text for gloss in glossary)]
    names = [folded(view.name) for view in views]
    terms = [folded(term) for term in (*(gloss.term for gloss in glossary), *(row.cells[0] for row in rows))]
    prose = [*("".join(span.text for span in line) for line in lines), *(" ".join(row.cells) for row in rows)]
    return _Indexed(names, terms, folded(" ".join([*names, *terms, *prose])))

"""The open book: its chapters, a list of entries, and the entry being read."""

from fangcun.content.handbook.handbook import CHAPTER_OF, CHAPTERS, ENTRIES, Entry
from fangcun.text.translator import Translator
from fangcun.views.handbook.entries import entry_view, link, named
from fangcun.views.handbook.search import search
from fangcun.views.handbook.view_types import HandbookChapter, HandbookView


def open_at(translator: Translator, at: str, query: str) -> HandbookView:
    """The handbook, open at the entry `at`. Given a query and no entry, it opens at the best match."""
    found = search(query, translator.translation) if query.strip() else None
    entry = ENTRIES[found[0]] if found and not at else _entry_at(at)
    chapter, order = CHAPTER_OF[entry.id], list(ENTRIES)
    place = order.index(entry.id)
    listed = chapter.entries if found is None else [ENTRIES[each] for each in found]
    return HandbookView(
        chapters=[
            HandbookChapter(each.id, named(translator, each.name), each.art, each.entries[0].id)
            for each in CHAPTERS.values()
        ],
        chapter=chapter.id,
        heading=named(translator, chapter.name)
        if found is None
        else translator.text("handbook.found", count=len(found)),
        listed=[link(translator, each) for each in listed],
        entry=entry_view(translator, entry),
        folio=translator.text("ui.progress", done=place + 1, target=len(order)),
        previous=order[place - 1] if place else None,
        next=order[place + 1] if place + 1 < len(order) else None,
    )


def _entry_at(at: str) -> Entry:
    """Find an entry by its id, or by `@tab` or `@tab/subject`. Anything unknown gives the first entry."""
    if at in ENTRIES:
        return ENTRIES[at]
    place = at.removeprefix("@")
    tab = place.partition("/")[0]
    chapter = next((each for each in CHAPTERS.values() if tab in each.screens), next(iter(CHAPTERS.values())))
    about = (entry for wanted in (place, tab) for entry in chapter.entries if entry.screen == wanted)
    return next(about, chapter.entries[0])

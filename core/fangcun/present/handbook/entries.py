"""One entry, in one language, with its figures filled in."""

from fangcun.content.catalog import in_language
from fangcun.content.handbook import CHAPTER_OF, ENTRIES, Entry, Term
from fangcun.content.unlocks import UNLOCKS
from fangcun.content.words import Words
from fangcun.present.handbook.figures import spans
from fangcun.present.handbook.sect_tables import opening
from fangcun.present.handbook.tables import TABLES
from fangcun.present.handbook.views import HandbookEntry, HandbookGloss, HandbookLink


def named(words: Words, term: Term) -> str:
    return words.text(term) if isinstance(term, str) else in_language(term.zh, term.en, words.language)


def link(words: Words, entry: Entry) -> HandbookLink:
    return HandbookLink(entry.id, named(words, entry.name), entry.art)


def entry_view(words: Words, entry: Entry) -> HandbookEntry:
    place = entry.screen or next(iter(CHAPTER_OF[entry.id].screens), "")
    screen, _, subject = place.partition("/")
    return HandbookEntry(
        id=entry.id,
        name=named(words, entry.name),
        art=entry.art,
        opens=words.text("handbook.opens", when=opening(words, UNLOCKS[entry.unlock]))
        if entry.unlock
        else "",
        paragraphs=[spans(words, line) for line in named(words, entry.text).splitlines()],
        glossary=[
            HandbookGloss(
                named(words, gloss.term), spans(words, in_language(gloss.zh, gloss.en, words.language))
            )
            for gloss in entry.glossary
        ],
        tables=[TABLES[name](words) for name in entry.tables],
        see=[link(words, ENTRIES[other]) for other in entry.see],
        screen=screen or None,
        subject=subject or None,
    )

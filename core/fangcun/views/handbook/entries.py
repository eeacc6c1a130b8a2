"""One entry, in one language, with its figures filled in."""

from fangcun.content.automation.unlocks import UNLOCKS
from fangcun.content.handbook.handbook import CHAPTER_OF, ENTRIES, Entry, Term
from fangcun.content.realms.openings import OPENINGS
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Duration
from fangcun.sect.sect import realm_name
from fangcun.text.translator import Translator
from fangcun.views.handbook.figures import spans
from fangcun.views.handbook.sect_tables import opening
from fangcun.views.handbook.tables import TABLES
from fangcun.views.handbook.view_types import HandbookEntry, HandbookGloss, HandbookLink


def named(translator: Translator, term: Term) -> str:
    return translator.text(term) if isinstance(term, str) else translator.pick(term.zh, term.en)


def link(translator: Translator, entry: Entry) -> HandbookLink:
    return HandbookLink(entry.id, named(translator, entry.name), entry.art)


def _when(translator: Translator, unlock: str) -> str:
    if unlock in UNLOCKS:
        return opening(translator, UNLOCKS[unlock])
    row = OPENINGS[unlock]
    wait = Duration(int(row.days * DAY))
    return translator.text("handbook.days_in_realm", realm=realm_name(row.realm), wait=wait)


def entry_view(translator: Translator, entry: Entry) -> HandbookEntry:
    place = entry.screen or next(iter(CHAPTER_OF[entry.id].screens), "")
    screen, _, subject = place.partition("/")
    return HandbookEntry(
        id=entry.id,
        name=named(translator, entry.name),
        art=entry.art,
        opens=translator.text("handbook.opens", when=_when(translator, entry.unlock)) if entry.unlock else "",
        paragraphs=[spans(translator, line) for line in named(translator, entry.text).splitlines()],
        glossary=[
            HandbookGloss(
                named(translator, gloss.term),
                spans(translator, translator.pick(gloss.zh, gloss.en)),
            )
            for gloss in entry.glossary
        ],
        tables=[TABLES[name](translator) for name in entry.tables],
        see=[link(translator, ENTRIES[other]) for other in entry.see],
        screen=screen or None,
        subject=subject or None,
    )

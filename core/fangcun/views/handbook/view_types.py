"""What the handbook's page draws."""

from fangcun.viewkit.handbook import HandbookTable
from fangcun.viewkit.view import View


class HandbookSpan(View):
    text: str
    figure: bool = False
    """True for a figure filled in from the game's tables, which the page highlights."""


class HandbookLink(View):
    id: str
    name: str
    art: str


class HandbookGloss(View):
    term: str
    text: list[HandbookSpan]


class HandbookEntry(View):
    id: str
    name: str
    art: str
    opens: str
    paragraphs: list[list[HandbookSpan]]
    glossary: list[HandbookGloss]
    tables: list[HandbookTable]
    see: list[HandbookLink]
    screen: str | None
    subject: str | None


class HandbookChapter(View):
    id: str
    name: str
    art: str
    first: str
    """The id of its first entry."""


class HandbookView(View):
    chapters: list[HandbookChapter]
    chapter: str
    heading: str
    listed: list[HandbookLink]
    """The chapter's entries or, during a search, those found."""
    entry: HandbookEntry
    folio: str
    previous: str | None
    next: str | None

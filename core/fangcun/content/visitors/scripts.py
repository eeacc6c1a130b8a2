"""What visitors say and offer: the passers-by in `visits/`, and the chapters of each story in `stories/`.

Like the companions' scenes they are no part of the catalog, and are read when the first is wanted.
"""

import functools
from pathlib import PurePosixPath
from typing import Literal

import msgspec

from fangcun.content.table import Record
from fangcun.content.visitors.visitors import Gift
from fangcun.kernel.content_files import documents
from fangcun.text.catalog import Text

Clock = Literal["insight", "training"]


class Offer(Record):
    suits: str
    """The measure of the sect that it depends on, such as `root:fire`: see game/visitors/measures.py."""
    pays: Clock
    gift: Gift
    zh: str
    en: str


class Visit(Record, kw_only=True):
    says: Text
    offers: tuple[Offer, Offer]
    parting: Text
    """How the visit ends, whichever offer is taken."""


class Chapter(Visit, kw_only=True):
    title: Text
    after_days: int = 0
    """Days from the chapter before."""


class _Story(Record):
    chapter: list[Chapter]


@functools.cache
def visits() -> dict[str, Visit]:
    """By the id of the passer-by."""
    files = documents("visits").values()
    return {name: msgspec.convert(raw, Visit) for document in files for name, raw in document.items()}


@functools.cache
def stories() -> dict[str, list[Chapter]]:
    """By the id of the regular."""
    files = documents("stories").items()
    return {PurePosixPath(path).stem: msgspec.convert(document, _Story).chapter for path, document in files}

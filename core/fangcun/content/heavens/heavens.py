"""The nine heavens, each of which spans several numbered ones, and the rules of their offerings and tale."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Sky(Row):
    lore: Text
    spans: Annotated[int, Meta(ge=1)]
    """How many numbered heavens lie under it. Each has a chapter of the tale."""


class OfferingRules(Record):
    goods: int
    least_tier: int
    days: Decimal
    least_days: int
    easing_from_day: int
    patience_days: int


class TaleRules(Record):
    days: Decimal
    catch_up_hours: int


SKIES = table("sky", Sky)
OFFERINGS = constants("offerings", OfferingRules)
TALE = constants("tale_rules", TaleRules)
CHAPTERS = [(sky, index) for sky in SKIES.values() for index in range(sky.spans)]
"""For each chapter, and so for each numbered heaven until the tale ends, its sky and its place under it."""


def sky_of(heaven: int) -> Sky:
    """The sky of a numbered heaven, from 1. After the tale the nine come round again, one to a heaven."""
    if heaven <= len(CHAPTERS):
        return CHAPTERS[heaven - 1][0]
    return list(SKIES.values())[(heaven - len(CHAPTERS) - 1) % len(SKIES)]

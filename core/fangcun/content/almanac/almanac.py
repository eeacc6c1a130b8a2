"""The seasons that dress the island: the 24 solar terms, and the festivals."""

from fangcun.content.table import Row, table
from fangcun.text.catalog import Text


class Season(Row):
    about: Text


class Festival(Season):
    days: tuple[int, int]
    """The first and the last day that it is kept, counted from its date."""
    lunar: tuple[int, int] | None = None
    """Its lunar month and day. A leap month never repeats it."""
    term: str | None = None
    """Or else the solar term on whose first day it falls."""


TERMS = table("solar_term", Season)
"""In the order of a Gregorian year, from early January."""
FESTIVALS = table("festival", Festival)
SEASONS: dict[str, Season] = {**TERMS, **FESTIVALS}

for _each in FESTIVALS.values():
    if _each.id in TERMS or (_each.lunar is None) != (_each.term in TERMS):
        raise ValueError(f"festival {_each.id}: it needs an id of its own, and a lunar date or a known term")

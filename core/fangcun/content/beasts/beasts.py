"""The species of spirit beast, what each likes in a hall, and the figures of the nest."""

from decimal import Decimal
from typing import Literal

from fangcun.content.common.stats import Effect
from fangcun.content.halls.halls import Element
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Liking(Row):
    """Something that a beast likes about the hall that it tends. game/beasts/hearts.py judges each `test`."""

    test: Literal[
        "element",
        "school",
        "terrace",
        "gathers",
        "tier_from",
        "tier_up_to",
        "paths_from",
        "paths_up_to",
        "beside_hall",
        "beside_beast",
        "beasts_from",
        "alone",
    ]
    of: str = ""
    """The element or the school that the test names."""
    number: int = 0


class Species(Row):
    about: Text
    egg: Text
    """What its egg is like, which is all that is told of it before it hatches."""
    element: Element
    knack: str
    habits: tuple[str, str]
    """Once grown, it takes the one of these likings that the player chooses."""
    celestial: bool = False
    """Its egg comes only after the opening `celestial_eggs`."""


class BeastRules(Record):
    eggs_in_nest: int
    warm_hours: list[Decimal]
    """How long the first egg takes, the second, and so on."""
    grow_hours: int
    gift_hearts: int
    """A hatching's gift counts this many hearts besides the beasts' own."""
    gift_minutes: list[Decimal]
    """By realm, the minutes of insight and of training that a hatching gives for each heart."""
    for_hall: list[Effect]
    """What each heart gives the hall that its beast tends."""
    for_sect: list[Effect]
    """What each heart gives the whole sect."""


LIKINGS = table("liking", Liking)
SPECIES = table("beast", Species)
BEAST_RULES = constants("beast_rules", BeastRules)

for _each in SPECIES.values():
    if not {_each.element, _each.knack, *_each.habits} <= LIKINGS.keys():
        raise ValueError(f"beast {_each.id}: its element, knack and habits must be rows of `liking`")
if len(BEAST_RULES.warm_hours) != len(SPECIES):
    raise ValueError("beast_rules: warm_hours needs one figure for each species")

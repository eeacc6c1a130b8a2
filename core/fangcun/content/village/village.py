"""The village below: its land, the buildings that it prays for, and what each quarter gives the sect."""

from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.content.common.stats import Effect
from fangcun.content.production.crafts import ITEMS
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

Landmark = Literal["river", "crag", "tree"]
QuarterId = Literal["homes", "fields", "market", "school", "shrine"]


class Quarter(Row):
    """A kind of building."""

    fame: Text
    """What a village is called when this quarter leads it."""
    effect: Effect
    """What each of its lanterns gives."""


class Building(Row):
    quarter: QuarterId
    likes: tuple[QuarterId | Landmark, QuarterId | Landmark]
    villager: str
    prayer: Text
    thanks: Text
    wants: str
    """The item that is asked for, if the sect makes it."""
    after: str | None = None
    """The building that must stand before this one is prayed for."""


class VillageStage(Row):
    lanterns: int


class VillageRules(Record):
    land: list[str]
    prayers: int
    tithe: Decimal
    """The share of an item's output that goes down to the village while a prayer is being answered."""
    hours: list[Decimal]
    """How many hours of the tithe the first building takes, the second, and so on."""
    patience: Decimal
    """If the rest would take this many times those hours, the villagers ask afresh."""
    gift_minutes: list[Decimal]
    """By realm, the minutes of insight and of training that a new building gives for each lantern lit."""
    fame_lanterns: int
    """At each stage the leading quarter gives as much more as this many lanterns would, for good."""


class Site(NamedTuple):
    """One hexagon of the land. Odd rows lie half a hexagon to the right."""

    row: int
    column: int
    landmark: Landmark | None
    opening: str | None
    """The opening after which it can be built on. None for a landmark."""


QUARTERS = table("quarter", Quarter)
VILLAGERS = table("villager", Row)
BUILDINGS = table("building", Building)
VILLAGE_STAGES = list(table("village_stage", VillageStage).values())
VILLAGE_RULES = constants("village_rules", VillageRules)

_LANDMARKS: dict[str, Landmark] = {"~": "river", "^": "crag", "T": "tree"}
_OPENINGS = {".": "village", "b": "village_far_bank", "h": "village_hillside"}

SITES = {
    row * 10 + column: Site(row, column, _LANDMARKS.get(mark), _OPENINGS.get(mark))
    for row, marks in enumerate(VILLAGE_RULES.land)
    for column, mark in enumerate(marks.split())
}
"""By number: ten times the row, plus the column."""


def _touch(one: Site, other: Site) -> bool:
    across = abs(2 * (one.column - other.column) + one.row % 2 - other.row % 2)
    return (abs(one.row - other.row), across) in ((0, 2), (1, 1))


BESIDE = {number: [each for each in SITES if _touch(site, SITES[each])] for number, site in SITES.items()}

for _each in BUILDINGS.values():
    if _each.wants not in ITEMS or _each.villager not in VILLAGERS or _each.after not in (None, *BUILDINGS):
        raise ValueError(f"building {_each.id}: it names an unknown item, villager or building")
if not len(VILLAGE_RULES.hours) == len(BUILDINGS) <= sum(bool(each.opening) for each in SITES.values()):
    raise ValueError("village_rules: each building needs a figure in hours, and a site on the land")

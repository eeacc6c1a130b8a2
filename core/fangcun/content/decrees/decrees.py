"""The records of decrees. A decree is data over the closed sets of traits, tests and effects named here."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.common.stats import STATS, Effect
from fangcun.content.halls.halls import Element
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

Concern = Literal["layout", "recipes", "duties"]

Trait = Literal[
    "element",  # its own, and any that a decree lends it
    "school",
    "realm",  # the realm that the hall comes from
    "terrace",  # 0 at the foot of its mountain, 2 on the summit
    "travel",  # how many mountains it stands from that of its own realm
    "array",  # 1 if it has a teleport array, or else 0
    "tier",  # the highest among its chosen recipes
    "tiers",  # all of those
    "product",
    "ingredient",
    "kind",  # "gathering" if none of its chosen recipes has an ingredient, or else "crafting"
    "recipe",  # the place of each chosen recipe in the hall's list: "first", "middle" or "last"
    "recipes",  # how many different ones it has chosen
]
"""What a condition may ask about a hall. Each trait is a set of values."""

Shape = Literal[
    "hall",
    "pair",  # two neighbours
    "stair",  # two neighbours on different terraces, the lower first
    "bridge",  # the two ends of one of the decree's own bridges
    "line",  # three halls, of which the second is a neighbour of the others
    "ring",  # a hall, and then all its neighbours
    "ends",  # the two ends of a terrace of three or more plots
    "terrace",  # a terrace of three or more plots, from left to right
    "mountain",
]

Test = Literal[
    "any_of",  # every hall has one of `values`
    "all_of",  # the halls have all of `values` between them
    "shared",  # one value is common to them all
    "at_least",  # they have `count` different values or more between them
    "at_most",  # they have no more than `count`
    "distinct",  # they have as many values as there are halls
    "rising",  # each one's is greater than that of the one before
    "falling",
    "spread",  # the greatest and the least are `count` or more apart
    "total",  # they add up to `count`
    "generating",  # each one's element generates the next one's, read in either direction
    "overcoming",
    "chain",  # each makes an ingredient of the next, read in either direction
    "fed_by",  # `count` or more of the others make an ingredient of the first
    "feeds",  # the first makes an ingredient of `count` or more of the others
    "self_fed",  # they make one of their own ingredients
    "closed",  # they make all their own ingredients, and use `count` or more
]

Relation = Literal["same", "generates", "generated_by", "overcomes"]


class Condition(Record):
    test: Test
    of: Trait = "element"
    """The last five tests compare products with ingredients, and do not read this."""
    values: list[str | int] = []
    count: int = 0
    who: Literal["all", "first", "last", "ends", "rest"] = "all"
    """Which halls of the shape it is about."""


class Pattern(Record):
    """Rewards each group of halls that has this shape and meets every condition."""

    shape: Shape
    when: Annotated[list[Condition], Meta(min_length=1)]
    most: Annotated[int, Meta(ge=1)]
    """So many matches give the whole of the decree's qi and favour."""
    boon: Effect
    """What each hall in a match gets, once however many matches it is in."""


class Loan(Record):
    """Halls that meet the conditions count as another element too, for their links and for decrees."""

    when: list[Condition]
    element: Element | Literal["next", "all"]


class Calling(Record):
    """Rewards each disciple who meets all of this. A field that is left out asks nothing."""

    duty: Literal["work", "study", "expedition"] = "work"
    root: Relation | None = None
    """How their root must stand to the element of their hall."""
    hall: list[Condition] = []
    least_stage: int = 0
    least_mood: int = 0
    most_grade: int | None = None
    beside_friend: bool = False
    work: Decimal | None = None
    """Multiplies their work. With None, they train as if in seclusion instead."""


class Decree(Row):
    concern: Concern
    rule: Text
    lore: Text
    """What Heaven has to say for itself."""
    pattern: Pattern | None = None
    bridges: list[tuple[str, str]] = []
    """Pairs of plots that become neighbours. If their terraces differ it is a stair up from the first."""
    loan: Loan | None = None
    calling: Calling | None = None


class Combination(Row):
    """It is found when enough halls are in a match of both its decrees at once."""

    decrees: tuple[str, str]
    halls: Annotated[int, Meta(ge=1)]
    lore: Text
    boon: Effect
    """For the halls that are in both."""


class DecreeRules(Record):
    offered: int
    catch_up_hours: int
    qi: Decimal
    combination_qi: Decimal
    favour: Decimal
    favour_filled: Decimal


DECREES = table("decree", Decree)
COMBINATIONS = table("combination", Combination)
DECREE_RULES = constants("decree_rules", DecreeRules)


def _check(decree: Decree) -> None:
    where, calling = f"decree {decree.id}", decree.calling
    if (decree.pattern is None) == (calling is None):
        raise ValueError(f"{where}: it needs a pattern or a calling, and not both")
    if decree.pattern and STATS[decree.pattern.boon.stat].subject not in ("hall", "recipe"):
        raise ValueError(f"{where}: its boon must be to a stat of halls or recipes")
    if calling and calling.work and calling.beside_friend:
        raise ValueError(f"{where}: work may not depend on a friend, whose ascension would lower it")
    for pair in decree.bridges:
        if not set(pair) <= PLOTS.keys() or pair in NEIGHBOURS or pair[::-1] in NEIGHBOURS:
            raise ValueError(f"{where}: the bridge {pair} must join two plots that are not yet neighbours")


for _decree in DECREES.values():
    _check(_decree)
for _combination in COMBINATIONS.values():
    if not all(each in DECREES and DECREES[each].pattern for each in _combination.decrees):
        raise ValueError(f"combination {_combination.id}: it must name two decrees that have patterns")

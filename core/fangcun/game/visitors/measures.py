"""The closed set of things about a sect on which an offer can depend.

An offer names one as `kind` or `kind:subject`. The two offers of a visit name measures of the same unit, so
that the player can compare them.
"""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from fangcun.content.doctrine.doctrine import LINES
from fangcun.content.halls.growth import LEVELS
from fangcun.content.halls.halls import ELEMENTS, HALLS, RANKS
from fangcun.content.production.crafts import ITEMS
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.numbers import ZERO
from fangcun.sect.disciples.mood_and_bonds import HAPPIEST, bond_in_force
from fangcun.sect.halls import layout
from fangcun.sect.realms.gates import echoes_added, gate_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

Unit = Literal["disciples", "halls", "links", "percent"]

_SENIOR_STAGE = 5


class Measure(NamedTuple):
    unit: Unit
    read: Callable[[Sect, str], int]
    subjects: Collection[str] = ("",)


def _disciples(counts: Callable[[Sect, Disciple, str], bool], subjects: Collection[str] = ("",)) -> Measure:
    def read(sect: Sect, subject: str) -> int:
        return sum(counts(sect, each, subject) for each in sect.state.disciples)

    return Measure("disciples", read, subjects)


def _halls_before_a_leap(sect: Sect, _: str) -> int:
    every = LEVELS.leap_every
    return sum(2 * (hall.level % every) >= every for hall in sect.state.halls.values())


def _halls_after_a_leap(sect: Sect, _: str) -> int:
    return len(sect.state.halls) - _halls_before_a_leap(sect, "")


def _links(sect: Sect, element: str) -> int:
    """How many neighbours the halls of an element have between them."""
    pairs = layout.neighbours(sect)
    return sum(HALLS[hall].element == element for first, second, _ in pairs for hall in (first, second))


def _spare(sect: Sect, item: str) -> int:
    """The percentage of what is made that no recipe uses."""
    made, used = sect.flows.made.get(item, ZERO), sect.flows.used.get(item, ZERO)
    return int(100 * (made - used) / made) if made > used else 0


def _needed(sect: Sect, item: str) -> int:
    """What recipes ask for, as a percentage of what is made. It stops at 100, when the item is short."""
    made, wanted = sect.flows.made.get(item, ZERO), sect.flows.wanted.get(item, ZERO)
    return int(100 * wanted / made) if made > wanted else 100 if wanted else 0


def _echoes_to_go(sect: Sect, _: str) -> int:
    gate, passed = gate_of(sect), REALMS[sect.state.realm].gate
    asked = echoes_added(sect, gate.heaven) if gate.heaven else gate.echoes - (passed.echoes if passed else 0)
    return max(0, min(100, 100 * (gate.echoes - sect.state.echoes) // asked))


def _doctrine_to_go(sect: Sect, _: str) -> int:
    ranks = [sect.state.doctrine.get(line.id, 0) for line in LINES.values() if line.realm == sect.state.realm]
    return 100 - 100 * sum(ranks) // (RANKS * len(ranks))


MEASURES = {
    "root": _disciples(lambda _, each, element: each.element == element, ELEMENTS),
    "duty": _disciples(lambda _, each, duty: each.duty == duty, ("work", "study", "seclusion")),
    "seniors": _disciples(lambda _, each, __: each.stage >= _SENIOR_STAGE),
    "juniors": _disciples(lambda _, each, __: each.stage < _SENIOR_STAGE),
    "serene": _disciples(lambda _, each, __: 4 * each.mood >= 3 * HAPPIEST),
    "restless": _disciples(lambda _, each, __: 4 * each.mood < 3 * HAPPIEST),
    "paired": _disciples(lambda sect, each, _: bond_in_force(sect, each) > 0),
    "alone": _disciples(lambda sect, each, _: bond_in_force(sect, each) == 0),
    "before_leap": Measure("halls", _halls_before_a_leap),
    "after_leap": Measure("halls", _halls_after_a_leap),
    "links": Measure("links", _links, ELEMENTS),
    "spare": Measure("percent", _spare, ITEMS),
    "needed": Measure("percent", _needed, ITEMS),
    "echoes_to_go": Measure("percent", _echoes_to_go),
    "doctrine_to_go": Measure("percent", _doctrine_to_go),
}


def measure(sect: Sect, name: str) -> int:
    kind, _, subject = name.partition(":")
    return MEASURES[kind].read(sect, subject)

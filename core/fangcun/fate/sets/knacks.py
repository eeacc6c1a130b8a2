"""Every set talisman that the sect owns waits for its moment, does its deed and rests."""

from functools import partial

from fangcun.content.fate.sets import SET_TALISMANS, Moment, SetTalisman
from fangcun.fate.chests import ChestsOpened
from fangcun.fate.crits import CritStruck
from fangcun.fate.expeditions import ExpeditionReturned
from fangcun.fate.fate import Fate
from fangcun.fate.furnaces import PillRefined
from fangcun.fate.sets.deeds import DEEDS
from fangcun.fate.talisman_levels import level_strength
from fangcun.fate.wheel import WheelSpun
from fangcun.kernel.clock import HOUR, SECOND
from fangcun.kernel.feature import Feature
from fangcun.kernel.records import Event
from fangcun.sect.disciples.mood_and_bonds import Befriended
from fangcun.sect.disciples.pats import Patted
from fangcun.sect.disciples.roster import Ascended, Recruited
from fangcun.sect.disciples.training import BreakthroughFailed, BrokeThrough
from fangcun.sect.doctrine.learning import Learned
from fangcun.sect.halls.layout import HallMoved
from fangcun.sect.halls.levels import LevelsBought
from fangcun.sect.production.mastery import MasteryGained
from fangcun.sect.production.recipes import RecipesSet

MOMENTS: dict[Moment, type[Event]] = {
    "pat": Patted,
    "levels": LevelsBought,
    "move": HallMoved,
    "recipes": RecipesSet,
    "mastery": MasteryGained,
    "technique": Learned,
    "recruit": Recruited,
    "friendship": Befriended,
    "breakthrough": BrokeThrough,
    "setback": BreakthroughFailed,
    "ascension": Ascended,
    "homecoming": ExpeditionReturned,
    "crit": CritStruck,
    "chest": ChestsOpened,
    "wheel": WheelSpun,
    "pill": PillRefined,
}

DELAY = SECOND
"""A deed comes just after its moment, so that it is no part of any command's preview."""

feature = Feature[Fate]()


def rest_ms(fate: Fate, talisman: SetTalisman) -> int:
    """How long it rests after a deed. Levels shorten this."""
    owned, rest = fate.state.sets.owned.get(talisman.id), talisman.knack.rest_hours * HOUR
    return int(rest / level_strength(owned)) if owned else rest


def _stir(waiting: list[str], fate: Fate, _: Event) -> None:
    for name in waiting:
        owned = fate.state.sets.owned.get(name)
        if owned and owned.rests_until <= fate.now and fate.time_left(f"knack:{name}") is None:
            fate.start_timer(f"knack:{name}", DELAY)


for _moment, _event in MOMENTS.items():
    _waiting = [each.id for each in SET_TALISMANS.values() if each.knack.moment == _moment]
    feature.reaction(_event)(partial(_stir, _waiting))


@feature.timer("knack", subjects=lambda fate: fate.state.sets.owned)
def _act(fate: Fate, name: str) -> None:
    """A talisman that finds nothing to do does not rest."""
    talisman, owned = SET_TALISMANS[name], fate.state.sets.owned[name]
    if DEEDS[talisman.knack.deed](fate, talisman.knack.amount):
        owned.deeds += 1
        owned.rests_until = fate.now + rest_ms(fate, talisman)

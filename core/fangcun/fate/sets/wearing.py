"""One set is worn at a time, and gives its bonus."""

from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.fate.sets import MEMBERS, SET_RULES, SETS, TalismanSet
from fangcun.fate.fate import Fate
from fangcun.fate.talisman_levels import level_strength
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, excerpt
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Command
from fangcun.sect.realms.gates import CeremonyHeld

feature = Feature[Fate]()


class WearSet(Command, tag="wear_set"):
    """Wear this set in place of the one worn, or none."""

    talisman_set: str | None


def set_name(name: str) -> Message:
    return Message(f"talisman_set.{name}")


def open_sets(fate: Fate) -> list[TalismanSet]:
    return [each for each in SETS.values() if fate.sect.has(each.opening)]


def held(fate: Fate, name: str) -> int:
    """How many of a set's talismans the sect owns."""
    return sum(each.id in fate.state.sets.owned for each in MEMBERS[name])


def is_whole(fate: Fate, name: str) -> bool:
    return held(fate, name) == len(MEMBERS[name])


def bonus(fate: Fate, name: str) -> Effect:
    """The bonus that grows: each talisman gives an equal share of it, times the strength of its level."""
    owned, members = fate.state.sets.owned, MEMBERS[name]
    shares: Decimal = sum((level_strength(owned[each.id]) for each in members if each.id in owned), ZERO)
    return SETS[name].bonus.scaled(shares / len(members) * SET_RULES.strength[fate.sect.state.realm - 1])


@feature.command(WearSet)
def wear(fate: Fate, command: WearSet) -> None:
    name = command.talisman_set
    if name is not None and not (name in SETS and held(fate, name)):
        raise Refused("sets.refused.not_held", name=set_name(name) if name in SETS else excerpt(name, 80))
    fate.state.sets.worn = name
    publish(fate)


@feature.reaction(CeremonyHeld)
def _grow(fate: Fate, _: CeremonyHeld) -> None:
    publish(fate)


@feature.opener
def publish(fate: Fate) -> None:
    modifiers = []
    if name := fate.state.sets.worn:
        effects = [bonus(fate, name), SETS[name].whole] if is_whole(fate, name) else [bonus(fate, name)]
        modifiers = [effect.modifier(set_name(name)) for effect in effects]
    fate.world.modifiers.replace("fate/set", modifiers)

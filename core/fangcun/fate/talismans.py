"""Talismans: drawn with fate tokens, merged with their duplicates, strengthened and equipped."""

from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

import msgspec

from fangcun.content.common.stats import Effect
from fangcun.content.fate.fate import HUGE, TALISMAN_RULES, TALISMANS
from fangcun.content.realms.realms import REALMS
from fangcun.fate import odds
from fangcun.fate.bonuses import at_strength
from fangcun.fate.fate import Fate
from fangcun.fate.sets import painting
from fangcun.fate.state import OwnedTalisman
from fangcun.fate.talisman_levels import DrawnTalisman, level, level_strength, merge
from fangcun.fate.winnings import HugePrize
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import Command, Event
from fangcun.sect.prices import goods
from fangcun.sect.sect import short_of

_GRADES = odds.TALISMAN.lots
OF_GRADE = [[each.id for each in TALISMANS.values() if each.grade == n] for n in range(len(_GRADES))]
"""Within a grade, each is as likely as another."""

feature = Feature[Fate]()


class DrawTalismans(Command, tag="draw_talismans"):
    """Draw talismans, for one fate token each."""

    count: Literal[1, 10] = 1


class EquipTalismans(Command, tag="equip_talismans"):
    """Equip exactly these talismans."""

    talismans: Annotated[list[str], msgspec.Meta(max_length=100)]


class StrengthenTalisman(Command, tag="strengthen_talisman"):
    talisman: str


class TalismansDrawn(Event, tag="talismans_drawn"):
    draws: list[DrawnTalisman]
    painted: DrawnTalisman | None = None
    """The set talisman that the cinnabar of duplicates painted as well."""

    def weight(self) -> int:
        return len(self.draws)


class TalismanFound(Event, tag="talisman_found"):
    """The player has drawn this talisman for the first time."""

    talisman: str


class TalismanStrengthened(Event, tag="talisman_strengthened"):
    talisman: str
    ink: int


class Pity(NamedTuple):
    grade: int
    every: int
    left: int
    """A talisman of `grade` or better is guaranteed within this many draws."""


def talisman_name(talisman: str) -> Message:
    return Message(f"talisman.{talisman}")


def pity(fate: Fate) -> list[Pity]:
    """The guarantees on drawing talismans, highest grade first."""
    dry = fate.state.dry_draws
    return [
        Pity(grade, every, max(1, every - dry.get(_GRADES[grade].id, 0)))
        for grade, every in TALISMAN_RULES.pity
    ]


def slots(fate: Fate) -> int:
    return int(fate.sect.stat("talisman_slots", Decimal(TALISMAN_RULES.slots)))


def talisman_effect(fate: Fate, talisman: str, more_ink: int = 0) -> Effect:
    """A talisman's effect, or that of a first copy if it is not owned.

    `more_ink` supposes more strengthenings.
    """
    owned, rules = fate.state.talismans.get(talisman) or OwnedTalisman(), TALISMAN_RULES
    strength = level_strength(owned) + rules.ink_strength * (owned.ink + more_ink)
    return at_strength(TALISMANS[talisman].effect, strength * fate.state.powers.talisman)


def ink_price(fate: Fate, talisman: str) -> dict[str, Decimal] | None:
    """The items that strengthen it once more; None when it can take no more."""
    ink = _owned(fate, talisman).ink
    if ink >= len(TALISMAN_RULES.ink_minutes):
        return None
    minutes, at = Decimal(TALISMAN_RULES.ink_minutes[ink]), REALMS[fate.sect.state.realm].goods_level
    return {item: goods(item, at, minutes) for item in TALISMAN_RULES.ink_items}


def best_talismans(fate: Fate) -> list[str]:
    """A fair choice for the slots: the highest grades, then the highest levels."""
    owned = fate.state.talismans
    held = [each for each in TALISMANS if each in owned]
    return sorted(held, key=lambda each: (-TALISMANS[each].grade, -level(owned[each])))[: slots(fate)]


@feature.command(DrawTalismans)
def draw(fate: Fate, command: DrawTalismans) -> None:
    if fate.purse.tokens < command.count:
        raise short_of(Message("currency.tokens"), Decimal(command.count), Decimal(fate.purse.tokens))
    fate.purse.tokens -= command.count
    draws = [_draw_one(fate) for _ in range(command.count)]
    painted = painting.grind(fate, sum(each.result != "new" for each in draws))
    fate.report_draw(TalismansDrawn(draws, painted))
    equipped = fate.state.equipped
    for new in sorted((each for each in draws if each.result == "new"), key=lambda each: -each.grade):
        if len(equipped) < slots(fate):
            equipped.append(new.talisman)
        fate.world.report(TalismanFound(new.talisman))
        if new.rarity == HUGE:
            fate.world.report(HugePrize(talisman_name(new.talisman)))
    if painted:
        painting.announce(fate, painted)
    publish(fate)


def _draw_one(fate: Fate) -> DrawnTalisman:
    table = next((odds.PITY[each.grade] for each in pity(fate) if each.left == 1), odds.TALISMAN)
    lot = table.draw(fate)
    grade, dry = _GRADES.index(lot), fate.state.dry_draws
    for least, _ in TALISMAN_RULES.pity:
        dry[_GRADES[least].id] = 0 if grade >= least else dry.get(_GRADES[least].id, 0) + 1
    talisman = fate.world.chance.pick("fate/talisman_kinds", OF_GRADE[grade])
    drawn = DrawnTalisman(talisman, grade, lot.rarity)
    if owned := fate.state.talismans.get(talisman):
        merge(fate, owned, drawn)
    else:
        fate.state.talismans[talisman] = OwnedTalisman()
    return drawn


@feature.command(EquipTalismans)
def equip(fate: Fate, command: EquipTalismans) -> None:
    chosen = list(dict.fromkeys(command.talismans))
    for talisman in chosen:
        _owned(fate, talisman)
    if len(chosen) > slots(fate):
        raise Refused("fate.refused.no_slot", slots=slots(fate))
    fate.state.equipped = chosen
    publish(fate)


@feature.command(StrengthenTalisman)
def strengthen(fate: Fate, command: StrengthenTalisman) -> None:
    price = ink_price(fate, command.talisman)
    if price is None:
        raise Refused("fate.refused.strongest", name=talisman_name(command.talisman))
    fate.sect.pay(items=price)
    owned = fate.state.talismans[command.talisman]
    owned.ink += 1
    publish(fate)
    fate.world.report(TalismanStrengthened(command.talisman, owned.ink))


@feature.opener
def publish(fate: Fate) -> None:
    fate.world.modifiers.replace(
        "fate/talismans",
        [talisman_effect(fate, each).modifier(talisman_name(each)) for each in fate.state.equipped],
    )


def _owned(fate: Fate, talisman: str) -> OwnedTalisman:
    if talisman not in fate.state.talismans:
        name = talisman_name(talisman) if talisman in TALISMANS else talisman[:80]
        raise Refused("fate.refused.no_talisman", name=name)
    return fate.state.talismans[talisman]

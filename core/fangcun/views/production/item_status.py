"""Explains why recipes cannot use an item freely, or when they will run out: its flag and its notes."""

from decimal import Decimal

from fangcun.content.production.crafts import MAKERS
from fangcun.content.production.rates import PRODUCTION
from fangcun.kernel.messages import Amount, Duration, Message, Percent, message
from fangcun.kernel.numbers import ZERO
from fangcun.sect.prices import next_leap
from fangcun.sect.production import supply
from fangcun.sect.production.bottleneck import draining_for
from fangcun.sect.production.item_flows import made_rate, net_rate
from fangcun.sect.sect import Sect, hall_name
from fangcun.text.translator import Translator

_MOST_LEAPS_NAMED = 2


def flag(sect: Sect, translator: Translator, item: str) -> str:
    """A word for why recipes cannot use the stock freely. It is empty if they can."""
    state = _state(sect, item)
    return translator.text(f"store_screen.{state}") if state else ""


def notes(sect: Sect, translator: Translator, item: str, luck: dict[str, Decimal]) -> list[str]:
    """Sentences on the state of the stock and, if there may be too little, on what it is set aside for."""
    state = _state(sect, item)
    told = [_mark_note(sect, translator, item, state) if state else _draining_note(sect, item, luck)]
    at_stake = any(told) or sect.held(item) < sect.cache.floors.get(item, ZERO)
    if at_stake and (claims := claims_text(sect, translator, item)):
        told.append(message("store_screen.set_aside", claims=claims))
    if (earmark := sect.state.earmarks.get(item)) is not None:
        told.append(Message("store_screen.earmarked"))
        if earmark.floor < supply.costs(sect).get(item, ZERO):
            told.append(message("store_screen.earmark_first", floor=Amount(earmark.floor, price=True)))
    return [translator.say(each) for each in told if each]


def claims_text(sect: Sect, translator: Translator, item: str) -> str:
    """What the item is set aside for, with the amounts; empty if nothing."""
    claims = supply.claims(sect)
    parts = []
    if kept := claims.reserve.get(item):
        parts.append(translator.text("store_screen.claim.reserve", amount=Amount(kept, price=True)))
    leaps = {hall: cost[item] for hall, cost in claims.leaps.items() if item in cost}
    if len(leaps) > _MOST_LEAPS_NAMED:
        total = Amount(sum(leaps.values(), ZERO), price=True)
        parts.append(translator.text("store_screen.claim.leaps", amount=total, count=len(leaps)))
    else:
        parts += [
            translator.text(
                "store_screen.claim.leap",
                amount=Amount(count, price=True),
                hall=hall_name(hall),
                level=next_leap(sect.level(hall)),
            )
            for hall, count in leaps.items()
        ]
    return translator.text("store_screen.claim.separator").join(parts)


def unsigned_per_minute(translator: Translator, rate: Decimal) -> str:
    return translator.per_minute(rate).removeprefix("+")


def _state(sect: Sect, item: str) -> str | None:
    """The item's mark, with "dry" split into refilling, held at its floor, and really empty."""
    mark = sect.state.marks.get(item)
    if mark != "dry":
        return mark
    if net_rate(sect, item) > 0:
        return "refilling"
    return "at_floor" if sect.cache.floors.get(item) else "dry"


def _mark_note(sect: Sect, translator: Translator, item: str, state: str) -> Message:
    if state == "saving":
        key = "store_screen.saving_note" if MAKERS[item] else "store_screen.saving_scrap_note"
        floor = Amount(sect.cache.floors.get(item, ZERO), price=True)
        return message(key, floor=floor, share=Percent(PRODUCTION.saving_share))
    if state == "refilling":
        return message(
            "store_screen.refilling_note", amount=Amount(supply.reopens_at(sect, item), price=True)
        )
    made, wanted = made_rate(sect, item), sect.flows.wanted.get(item, ZERO)
    if made >= wanted:
        return Message("store_screen.even_note")
    return message(
        "store_screen.short_note",
        made=unsigned_per_minute(translator, made),
        wanted=unsigned_per_minute(translator, wanted),
    )


def _draining_note(sect: Sect, item: str, luck: dict[str, Decimal]) -> Message | None:
    wait = draining_for(sect, item, luck)
    if wait is None:
        return Message("store_screen.kept_up_by_luck") if item in luck and net_rate(sect, item) < 0 else None
    key = "store_screen.falls_to_floor" if sect.cache.floors.get(item) else "store_screen.empties"
    return message(key, wait=wait_with_luck(wait, item in luck))


def wait_with_luck(wait: int, lucky: bool) -> Message | Duration:
    """Word a time until a stock runs dry.

    Crits can only put that off, so with luck it is "at the soonest".
    """
    return message("store_screen.at_the_soonest", wait=Duration(wait)) if lucky else Duration(wait)

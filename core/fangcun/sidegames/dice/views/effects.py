"""Charms, rivals and calls in words. Their figures come from the same data that the rules read."""

from fangcun.sidegames.dice.content.effects import Effect
from fangcun.sidegames.dice.content.records import CHARMS, RIVALS, CallId, Family
from fangcun.sidegames.dice.rules.bends import rival_of, sources
from fangcun.sidegames.dice.rules.faces import ONE, Face
from fangcun.sidegames.dice.rules.house import call_term, times_paid
from fangcun.sidegames.dice.rules.state import Run
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceCharm(View):
    id: str
    family: Family
    name: str
    about: str
    now: str | None
    """What a charm that grows is paying at present, or that a rival has put it to sleep."""
    asleep: bool


class DiceRival(View):
    id: str
    name: str
    rule: str
    greeting: str
    gloat: str
    beaten: str


def about(translator: Translator, table: str, effect: Effect) -> str:
    return translator.text(
        f"{table}.{effect.id}.about",
        points=effect.points,
        mult=effect.mult,
        times=str(Face("multiplier", effect.times)),
        chips=effect.chips,
        every=effect.every,
        n=abs(next(iter(effect.bends.values()), 0)),
    )


def bonus(translator: Translator, points: int, mult: int) -> str:
    parts = [translator.text("dice.bonus.points", count=points)] if points else []
    parts += [translator.text("dice.bonus.mult", count=mult)] if mult else []
    return " ".join(parts) or translator.text("dice.bonus.nothing")


def call_pay(translator: Translator, run: Run, call: CallId) -> str:
    term = call_term(run, call)
    return bonus(translator, term.points, term.mult)


def charm_view(translator: Translator, charm: str, run: Run | None = None) -> DiceCharm:
    row, key, now, asleep = CHARMS[charm], f"dice_charm.{charm}", None, False
    if run and charm in run.charms and key not in sources(tuple(run.charms), run.perk, rival_of(run)):
        now, asleep = translator.text("dice.charms.asleep"), True
    elif run and row.per and row.times == ONE:
        count = times_paid(run, row)
        now = translator.text(
            "dice.charms.now", bonus=bonus(translator, row.points * count, row.mult * count)
        )
    return DiceCharm(
        charm, row.family, translator.text(key), about(translator, "dice_charm", row), now, asleep
    )


def rival_view(translator: Translator, rival: str) -> DiceRival:
    return DiceRival(
        id=rival,
        name=translator.text(f"dice_rival.{rival}"),
        rule=about(translator, "dice_rival", RIVALS[rival]),
        greeting=translator.text(f"dice_rival.{rival}.greeting"),
        gloat=translator.text(f"dice_rival.{rival}.gloat"),
        beaten=translator.text(f"dice_rival.{rival}.beaten"),
    )

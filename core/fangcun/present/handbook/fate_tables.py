"""The handbook's tables about luck."""

from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from fangcun.content.fate import BLESSINGS, FATE, TRIBULATION, Lot, PrizeLot
from fangcun.content.pieces import FORMS, PieceKind
from fangcun.content.words import Words
from fangcun.fate import odds
from fangcun.fate.tribulation import win_chance
from fangcun.kernel.clock import MINUTE
from fangcun.present.effects import effect_text
from fangcun.present.fate.prizes import bounty_text
from fangcun.present.handbook.tabling import Rows, Tables, table_row
from fangcun.present.parts import signed_percent

TABLES = Tables()


L = TypeVar("L", bound=Lot)


def _lots(words: Words, luck: odds.LuckTable[L], *details: Callable[[L], str]) -> Rows:
    for lot, row in zip(luck.lots, luck.rows({}), strict=True):
        yield table_row(words.say(row.name), *(detail(lot) for detail in details), words.percent(row.p))


def _prizes(words: Words, luck: odds.LuckTable[PrizeLot]) -> Rows:
    return _lots(words, luck, lambda lot: bounty_text(words, lot.pays))


@TABLES.add("name", "prize", "odds")
def wheel(words: Words) -> Rows:
    return _prizes(words, odds.WHEEL)


@TABLES.add("name", "prize", "odds")
def chest_prizes(words: Words) -> Rows:
    return _prizes(words, odds.CHEST_PRIZE)


@TABLES.add("grade", "prizes", "strength", "odds")
def chest_tiers(words: Words) -> Rows:
    return _lots(words, odds.CHEST_TIER, lambda lot: str(lot.draws), lambda lot: words.factor(lot.strength))


@TABLES.add("grade", "odds")
def talisman_grades(words: Words) -> Rows:
    return _lots(words, odds.TALISMAN)


@TABLES.add("name", "multiplier", "odds")
def crits(words: Words) -> Rows:
    return _lots(words, odds.CRIT, lambda lot: words.factor(Decimal(lot.times)))


@TABLES.add("grade", "strength", "odds")
def affix_grades(words: Words) -> Rows:
    return _lots(words, odds.AFFIX_GRADE, lambda lot: words.factor(lot.strength))


@TABLES.add("roll", "needs", "success", "prize")
def thunder(words: Words) -> Rows:
    for wins, face in enumerate(TRIBULATION.needs):
        needs, worth = words.text("fate_tab.thunder.needs", face=face), TRIBULATION.factor ** (wins + 1)
        yield table_row(str(wins + 1), needs, words.percent(win_chance(wins)), words.factor(Decimal(worth)))


def _forms(words: Words, kind: PieceKind) -> Rows:
    for form in FORMS.values():
        if form.kind == kind:
            hall, takes = words.text(f"hall.{form.hall}"), words.duration(form.minutes * MINUTE)
            yield table_row(words.text(f"form.{form.id}"), hall, takes, art=f"piece:{form.id}")


@TABLES.add("name", "needs", "takes")
def pills(words: Words) -> Rows:
    return _forms(words, "pill")


@TABLES.add("name", "needs", "takes")
def artifacts(words: Words) -> Rows:
    return _forms(words, "artifact")


@TABLES.add("name", "effect")
def blessings(words: Words) -> Rows:
    for blessing in BLESSINGS.values():
        yield table_row(words.text(f"blessing.{blessing.id}"), effect_text(words, blessing.effect))


@TABLES.add("effect", "most")
def limits(words: Words) -> Rows:
    for stat, most in FATE.limits.items():
        yield table_row(words.text(f"stat.{stat}"), signed_percent(words, most))

"""The handbook's tables about luck."""

from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from fangcun.content.fate.fate import BLESSINGS, FATE, TRIBULATION, Lot, PrizeLot
from fangcun.content.fate.pieces import FORMS, PieceKind
from fangcun.fate import odds
from fangcun.fate.tribulation import win_chance
from fangcun.kernel.clock import MINUTE
from fangcun.text.translator import Translator
from fangcun.viewkit.handbook import Rows, Tables, table_row
from fangcun.viewkit.widgets import signed_percent
from fangcun.views.common.effects import effect_text
from fangcun.views.fate.prizes import bounty_text

TABLES = Tables()


L = TypeVar("L", bound=Lot)


def _lots(translator: Translator, luck: odds.LuckTable[L], *details: Callable[[L], str]) -> Rows:
    for lot, row in zip(luck.lots, luck.rows({}), strict=True):
        yield table_row(
            translator.say(row.name), *(detail(lot) for detail in details), translator.percent(row.p)
        )


def _prizes(translator: Translator, luck: odds.LuckTable[PrizeLot]) -> Rows:
    return _lots(translator, luck, lambda lot: bounty_text(translator, lot.pays))


@TABLES.add("name", "prize", "odds")
def wheel(translator: Translator) -> Rows:
    return _prizes(translator, odds.WHEEL)


@TABLES.add("name", "prize", "odds")
def chest_prizes(translator: Translator) -> Rows:
    return _prizes(translator, odds.CHEST_PRIZE)


@TABLES.add("grade", "prizes", "strength", "odds")
def chest_tiers(translator: Translator) -> Rows:
    return _lots(
        translator, odds.CHEST_TIER, lambda lot: str(lot.draws), lambda lot: translator.factor(lot.strength)
    )


@TABLES.add("grade", "odds")
def talisman_grades(translator: Translator) -> Rows:
    return _lots(translator, odds.TALISMAN)


@TABLES.add("grade", "odds")
def paintings(translator: Translator) -> Rows:
    return _lots(translator, odds.PAINTING)


@TABLES.add("name", "multiplier", "odds")
def crits(translator: Translator) -> Rows:
    return _lots(translator, odds.CRIT, lambda lot: translator.factor(Decimal(lot.times)))


@TABLES.add("grade", "strength", "odds")
def affix_grades(translator: Translator) -> Rows:
    return _lots(translator, odds.AFFIX_GRADE, lambda lot: translator.factor(lot.strength))


@TABLES.add("roll", "needs", "success", "prize")
def thunder(translator: Translator) -> Rows:
    for wins, face in enumerate(TRIBULATION.needs):
        needs, worth = translator.text("fate_tab.thunder.needs", face=face), TRIBULATION.factor ** (wins + 1)
        yield table_row(
            str(wins + 1), needs, translator.percent(win_chance(wins)), translator.factor(Decimal(worth))
        )


def _forms(translator: Translator, kind: PieceKind) -> Rows:
    for form in FORMS.values():
        if form.kind == kind:
            hall, takes = translator.text(f"hall.{form.hall}"), translator.duration(form.minutes * MINUTE)
            yield table_row(translator.text(f"form.{form.id}"), hall, takes, art=f"piece:{form.id}")


@TABLES.add("name", "needs", "takes")
def pills(translator: Translator) -> Rows:
    return _forms(translator, "pill")


@TABLES.add("name", "needs", "takes")
def artifacts(translator: Translator) -> Rows:
    return _forms(translator, "artifact")


@TABLES.add("name", "effect")
def blessings(translator: Translator) -> Rows:
    for blessing in BLESSINGS.values():
        yield table_row(translator.text(f"blessing.{blessing.id}"), effect_text(translator, blessing.effect))


@TABLES.add("effect", "most")
def limits(translator: Translator) -> Rows:
    for stat, most in FATE.limits.items():
        yield table_row(translator.text(f"stat.{stat}"), signed_percent(translator, most))

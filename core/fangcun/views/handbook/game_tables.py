"""The handbook's tables about the two side games."""

from collections.abc import Iterable
from fractions import Fraction

from fangcun.sidegames.dice.content import records as dice
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.rules.cards import EFFECTS, TRAITS
from fangcun.text.translator import Translator
from fangcun.viewkit.handbook import Rows, Tables, table_row

TABLES = Tables()


@TABLES.add("level", "target", "dice.chips")
def dice_levels(translator: Translator) -> Rows:
    for number, level in enumerate(dice.RULES.levels, start=1):
        yield table_row(
            translator.text("dice.level.number", number=number), str(level.target), str(level.base)
        )


def _described(translator: Translator, source: str, ids: Iterable[str], art: str | None = None) -> Rows:
    for each in ids:
        name, about = translator.text(f"{source}.{each}"), translator.text(f"{source}.{each}.about")
        yield table_row(name, about, art=art and f"{art}:{each}")


@TABLES.add("name", "effect")
def dice_kinds(translator: Translator) -> Rows:
    return _described(translator, "die", dice.DICE)


@TABLES.add("dice.shop.upgrades", "effect")
def dice_upgrades(translator: Translator) -> Rows:
    return _described(translator, "dice_upgrade", dice.UPGRADES, "den")


@TABLES.add("dice.level.blessings", "effect")
def dice_blessings(translator: Translator) -> Rows:
    return _described(translator, "dice_blessing", dice.BLESSINGS, "den")


@TABLES.add("name", "effect")
def card_keywords(translator: Translator) -> Rows:
    for keyword in (*EFFECTS, *TRAITS):
        yield table_row(
            *(translator.text(f"thunderstone.mark.{keyword}.{part}", n="N") for part in ("label", "about"))
        )


@TABLES.add("thunderstone.lobby.difficulty", "health")
def difficulties(translator: Translator) -> Rows:
    for each in DIFFICULTIES.values():
        health = translator.percent(Fraction(each.boss_health_percent, 100))
        yield table_row(translator.text(f"delve_difficulty.{each.id}"), health)

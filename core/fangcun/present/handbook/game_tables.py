"""The handbook's tables about the two side games."""

from collections.abc import Iterable
from fractions import Fraction

from fangcun.content import dice
from fangcun.content.thunderstone import DIFFICULTIES
from fangcun.content.words import Words
from fangcun.present.handbook.tabling import Rows, Tables, table_row
from fangcun.thunderstone.cards import EFFECTS, TRAITS

TABLES = Tables()


@TABLES.add("level", "target", "dice.chips")
def dice_levels(words: Words) -> Rows:
    for number, level in enumerate(dice.RULES.levels, start=1):
        yield table_row(words.text("dice.level.number", number=number), str(level.target), str(level.base))


def _described(words: Words, source: str, ids: Iterable[str], art: str | None = None) -> Rows:
    for each in ids:
        name, about = words.text(f"{source}.{each}"), words.text(f"{source}.{each}.about")
        yield table_row(name, about, art=art and f"{art}:{each}")


@TABLES.add("name", "effect")
def dice_kinds(words: Words) -> Rows:
    return _described(words, "die", dice.DICE)


@TABLES.add("dice.shop.upgrades", "effect")
def dice_upgrades(words: Words) -> Rows:
    return _described(words, "dice_upgrade", dice.UPGRADES, "den")


@TABLES.add("dice.level.blessings", "effect")
def dice_blessings(words: Words) -> Rows:
    return _described(words, "dice_blessing", dice.BLESSINGS, "den")


@TABLES.add("name", "effect")
def card_keywords(words: Words) -> Rows:
    for keyword in (*EFFECTS, *TRAITS):
        yield table_row(
            *(words.text(f"thunderstone.mark.{keyword}.{part}", n="N") for part in ("label", "about"))
        )


@TABLES.add("thunderstone.lobby.difficulty", "health")
def difficulties(words: Words) -> Rows:
    for each in DIFFICULTIES.values():
        health = words.percent(Fraction(each.boss_health_percent, 100))
        yield table_row(words.text(f"delve_difficulty.{each.id}"), health)

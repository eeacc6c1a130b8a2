"""The figures and tables that the dice game's chapter of the handbook quotes."""

from collections.abc import Iterable

from fangcun.sidegames.dice.content import records
from fangcun.sidegames.dice.content.effects import Effect
from fangcun.sidegames.dice.rules import faces, state
from fangcun.sidegames.dice.views.effects import about, bonus
from fangcun.text.translator import Translator
from fangcun.viewkit.handbook import Rows, Tables, table_row

FIGURES = {"dice_rules": records.RULES, "dice_state": state, "dice_faces": faces}
TABLES = Tables()


@TABLES.add("level", "target", "dice.chips")
def dice_levels(translator: Translator) -> Rows:
    for number, level in enumerate(records.RULES.levels, start=1):
        yield table_row(
            translator.text("dice.level.number", number=number), str(level.target), str(level.base)
        )


def _described(translator: Translator, source: str, ids: Iterable[str], art: str | None = None) -> Rows:
    for each in ids:
        name, about = translator.text(f"{source}.{each}"), translator.text(f"{source}.{each}.about")
        yield table_row(name, about, art=art and f"{art}:{each}")


def _effects(translator: Translator, source: str, rows: Iterable[Effect], art: str | None = None) -> Rows:
    for row in rows:
        name = translator.text(f"{source}.{row.id}")
        yield table_row(name, about(translator, source, row), art=art and f"{art}:{row.id}")


@TABLES.add("name", "effect")
def dice_kinds(translator: Translator) -> Rows:
    return _described(translator, "die", records.DICE)


@TABLES.add("dice.shop.upgrades", "effect")
def dice_upgrades(translator: Translator) -> Rows:
    return _effects(translator, "dice_upgrade", records.UPGRADES.values(), "dice")


@TABLES.add("name", "effect")
def dice_calls(translator: Translator) -> Rows:
    for row in records.CALLS.values():
        pay, rule = bonus(translator, row.points, row.mult), about(translator, "dice_call", row)
        yield table_row(translator.text(f"dice_call.{row.id}"), f"{rule} {pay}")


@TABLES.add("name", "effect")
def dice_stakes(translator: Translator) -> Rows:
    return _effects(translator, "dice_stake", records.STAKES)


@TABLES.add("name", "effect")
def dice_perks(translator: Translator) -> Rows:
    return _effects(translator, "dice_perk", records.PERKS.values())


@TABLES.add("dice.level.blessings", "effect")
def dice_blessings(translator: Translator) -> Rows:
    return _described(translator, "dice_blessing", records.BLESSINGS, "dice")

"""The companion at the table: the perk, and a line for each turn of the game."""

from fangcun.sidegames.dice.content.records import PERKS
from fangcun.sidegames.dice.views.effects import about
from fangcun.sidegames.side_game import TableMate
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceLines(View):
    greeting: str
    cheer: str
    wince: str
    won: str
    lost: str


class DiceCompanion(View):
    who: TableMate
    perk: str
    lines: DiceLines


def companion_view(translator: Translator, who: TableMate, perk: str | None) -> DiceCompanion:
    described = translator.text("dice.companion.no_perk")
    if perk:
        name, effect = translator.text(f"dice_perk.{perk}"), about(translator, "dice_perk", PERKS[perk])
        described = translator.text("dice.named", name=name, effect=effect)
    lines = (translator.text(f"dice_perk.{who.temperament}.{line}") for line in DiceLines.__struct_fields__)
    return DiceCompanion(who, described, DiceLines(*lines))

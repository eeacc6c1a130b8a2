"""The figures and tables that Thunderstone's chapter of the handbook quotes."""

from fractions import Fraction

from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.rules import battle, dealing, table
from fangcun.sidegames.thunderstone.rules.cards import EFFECTS, TRAITS
from fangcun.text.translator import Translator
from fangcun.viewkit.handbook import Rows, Tables, table_row

FIGURES = {"delve_table": table, "delve_battle": battle, "delve_dealing": dealing}
TABLES = Tables()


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

"""The figures and tables that Thunderstone's chapter of the handbook quotes."""

from fractions import Fraction
from typing import get_args

from fangcun.content.companions.companions import TemperamentId
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.rules import battle, dealing, table
from fangcun.sidegames.thunderstone.rules.cards import EFFECTS, TRAITS
from fangcun.sidegames.thunderstone.views.reader import perk_of
from fangcun.sidegames.thunderstone.views.storybook import rule_view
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


@TABLES.add("name", "effect")
def dungeon_rules(translator: Translator) -> Rows:
    for chapter in CHAPTERS.values():
        rule = rule_view(chapter.rule, translator)
        yield table_row(rule.name, rule.about)


@TABLES.add("name", "effect")
def reader_perks(translator: Translator) -> Rows:
    for each in get_args(TemperamentId):
        yield table_row(translator.text(f"companion_temperament.{each}"), perk_of(each, translator))


@TABLES.add("thunderstone.lobby.difficulty", "health")
def difficulties(translator: Translator) -> Rows:
    for each in DIFFICULTIES.values():
        health = translator.percent(Fraction(each.boss_health_percent, 100))
        yield table_row(translator.text(f"delve_difficulty.{each.id}"), health)

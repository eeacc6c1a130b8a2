"""Fills an entry's placeholders from the tables and constants that the rules themselves read.

`{duties.work:percent}` is a source, a path of fields, keys or indices into it, and a way to write the value.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from fangcun.content import achievements, automation, crafts, dice, disciples, doctrine, economy, fate, halls
from fangcun.content.effects import Effect
from fangcun.content.mountains import SYNERGY
from fangcun.content.pieces import PIECES
from fangcun.content.realms import HEAVENS
from fangcun.content.words import Words
from fangcun.dice import odds as dice_odds
from fangcun.dice import state as dice_state
from fangcun.fate import odds
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.present.effects import effect_text
from fangcun.present.handbook.views import HandbookSpan
from fangcun.present.parts import signed_percent
from fangcun.sect import recipes
from fangcun.sect.halls import BULK_COUNTS
from fangcun.sect.realms import echo_factor
from fangcun.sect.sect import realm_name
from fangcun.thunderstone import battle, dealing, table

FIGURE = re.compile(r"\{([\w.-]+)(?::(\w+))?\}")

SOURCES: dict[str, object] = {
    "levels": economy.LEVELS,
    "nodes": economy.NODES,
    "production": economy.PRODUCTION,
    "mastery": economy.MASTERY,
    "pats": economy.PATS,
    "synergy": SYNERGY,
    "roster": disciples.ROSTER,
    "duties": disciples.DUTIES,
    "breakthroughs": disciples.BREAKTHROUGHS,
    "roots": disciples.ROOTS,
    "temperament": disciples.TEMPERAMENT,
    "doctrine": doctrine.DOCTRINE,
    "heavens": HEAVENS,
    "automation": automation.AUTOMATION,
    "fate_rules": fate.FATE,
    "talisman_rules": fate.TALISMAN_RULES,
    "tribulation_rules": fate.TRIBULATION,
    "expedition_rules": fate.EXPEDITIONS,
    "piece_rules": PIECES,
    "dice_rules": dice.RULES,
    "side_prizes": achievements.SIDE_PRIZES,
    # Tables of rows.
    "hall": halls.HALLS,
    "hall_lines": halls.HALL_LINES,
    "item": crafts.ITEMS,
    "recipe": crafts.RECIPES,
    "stage": disciples.STAGES,
    "branch": disciples.BRANCHES,
    "school": doctrine.SCHOOLS,
    "technique": doctrine.TECHNIQUES,
    "achievement": achievements.ACHIEVEMENTS,
    "talisman": fate.TALISMANS,
    "expedition_event": fate.ENCOUNTERS,
    # Figures that the rules hold in code. A function is called.
    "ranks": halls.RANKS,
    "bulk_counts": [count for count in BULK_COUNTS if count != "max"],
    "recipes": recipes,
    "dice_state": dice_state,
    "dice_odds": dice_odds,
    "delve_table": table,
    "delve_battle": battle,
    "delve_dealing": dealing,
    "one_echo": lambda: echo_factor(1),
    "bold_odds": lambda: next(row.p for row in odds.GAMBLE.rows({}) if row.id == "won"),
}


def listed(words: Words, parts: Iterable[str]) -> str:
    return words.text("handbook.comma").join(parts)


def effects_text(words: Words, effects: Iterable[Effect]) -> str:
    return listed(words, (effect_text(words, effect) for effect in effects))


FORMS: dict[str | None, Callable[[Words, Any], str]] = {
    None: Words.number,
    "factor": lambda words, value: words.factor(Decimal(value)),
    "percent": Words.percent,
    "gain": lambda words, factor: signed_percent(words, factor - 1),
    "hours": lambda words, minutes: words.number(Decimal(minutes * MINUTE) / HOUR),
    "count": lambda words, rows: str(len(rows)),
    "list": lambda words, values: listed(words, map(words.number, values)),
    "effects": effects_text,
    "realm": lambda words, number: words.say(realm_name(number)),
    "grade": lambda words, index: words.text(f"talisman_grade.{list(fate.TALISMAN_GRADES)[index]}"),
    "chest": lambda words, index: words.text(f"chest_tier.{list(fate.CHEST_GRADES)[index]}"),
}


def spans(words: Words, template: str) -> list[HandbookSpan]:
    """The template cut at its placeholders, with each filled in."""
    cut, start = [], 0
    for found in FIGURE.finditer(template):
        cut += [
            HandbookSpan(template[start : found.start()]),
            HandbookSpan(FORMS[found[2]](words, _value(found[1])), figure=True),
        ]
        start = found.end()
    return [span for span in (*cut, HandbookSpan(template[start:])) if span.text]


def _value(path: str) -> object:
    value: Any = SOURCES
    for step in path.split("."):
        if isinstance(value, Mapping):
            value = value[step]
        elif isinstance(value, Sequence):
            value = value[int(step)]
        else:
            value = getattr(value, step)
    return value() if callable(value) else value

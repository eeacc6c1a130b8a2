"""Fills an entry's placeholders from the tables and constants that the rules themselves read.

`{duties.work:percent}` is a source, a path of fields, keys or indices into it, and a way to write the value.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from fangcun.content.achievements import achievements
from fangcun.content.almanac.almanac import FESTIVALS, TERMS
from fangcun.content.automation import automation
from fangcun.content.beasts.beasts import BEAST_RULES
from fangcun.content.commissions.commissions import COMMISSION_RULES
from fangcun.content.common.stats import Effect
from fangcun.content.companions.companions import CLOSENESS, COMPANIONS
from fangcun.content.decrees.decrees import COMBINATIONS, DECREE_RULES, DECREES
from fangcun.content.disciples import disciples
from fangcun.content.disciples.disciples import PATS
from fangcun.content.disciples.quirks import QUIRKS
from fangcun.content.doctrine import doctrine
from fangcun.content.fate import fate
from fangcun.content.fate.pieces import PIECES
from fangcun.content.fate.sets import SET_RULES
from fangcun.content.halls import halls
from fangcun.content.halls.growth import LEVELS, NODES
from fangcun.content.halls.mountains import SYNERGY
from fangcun.content.heavens.heavens import CHAPTERS, OFFERINGS, SKIES, TALE
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES, KEEPSAKES
from fangcun.content.production import crafts
from fangcun.content.production.rates import MASTERY, PRODUCTION
from fangcun.content.realms.realms import HEAVENS
from fangcun.content.stars.stars import MANSIONS, STAR_RULES
from fangcun.content.trials.trials import TRIAL_RULES
from fangcun.content.village.village import VILLAGE_RULES
from fangcun.content.visitors.visitors import VISITING
from fangcun.fate import odds
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.sect.halls.levels import BULK_COUNTS
from fangcun.sect.production import recipes
from fangcun.sect.realms.gates import echo_factor
from fangcun.sect.sect import realm_name
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.text.translator import Translator
from fangcun.viewkit.widgets import signed_percent
from fangcun.views.common.effects import effect_text
from fangcun.views.handbook.view_types import HandbookSpan

FIGURE = re.compile(r"\{([\w.-]+)(?::(\w+))?\}")

SOURCES: dict[str, object] = {
    "levels": LEVELS,
    "nodes": NODES,
    "production": PRODUCTION,
    "mastery": MASTERY,
    "pats": PATS,
    "synergy": SYNERGY,
    "roster": disciples.ROSTER,
    "duties": disciples.DUTIES,
    "breakthroughs": disciples.BREAKTHROUGHS,
    "roots": disciples.ROOTS,
    "mood_and_bonds": disciples.MOOD_AND_BONDS,
    "companions": COMPANIONS,
    "closeness": CLOSENESS,
    "doctrine": doctrine.DOCTRINE,
    "heavens": HEAVENS,
    "offerings": OFFERINGS,
    "tale_rules": TALE,
    "decree_rules": DECREE_RULES,
    "automation": automation.AUTOMATION,
    "fate_rules": fate.FATE,
    "talisman_rules": fate.TALISMAN_RULES,
    "tribulation_rules": fate.TRIBULATION,
    "expedition_rules": fate.EXPEDITIONS,
    "piece_rules": PIECES,
    "commission_rules": COMMISSION_RULES,
    "visiting": VISITING,
    "trial_rules": TRIAL_RULES,
    "keepsake_rules": KEEPSAKE_RULES,
    "beast_rules": BEAST_RULES,
    "village_rules": VILLAGE_RULES,
    "set_rules": SET_RULES,
    "star_rules": STAR_RULES,
    # Tables of rows.
    "mansion": MANSIONS,
    "keepsake": KEEPSAKES,
    "decree": DECREES,
    "combination": COMBINATIONS,
    "sky": SKIES,
    "chapter": CHAPTERS,
    "solar_term": TERMS,
    "festival": FESTIVALS,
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
    "quirk": QUIRKS,
    "expedition_event": fate.ENCOUNTERS,
    # Figures that the rules hold in code. A function is called.
    "ranks": halls.RANKS,
    "bulk_counts": [count for count in BULK_COUNTS if count != "max"],
    "recipes": recipes,
    "one_echo": lambda: echo_factor(1),
    "bold_odds": lambda: next(row.p for row in odds.GAMBLE.rows({}) if row.id == "won"),
    # The side games' prizes, and the sources that each game supplies.
    "side_prizes": {game.id: game.prize for game in SIDE_GAMES},
    **{name: source for game in SIDE_GAMES for name, source in game.load_handbook().figures.items()},
}


def listed(translator: Translator, parts: Iterable[str]) -> str:
    return translator.text("handbook.comma").join(parts)


def effects_text(translator: Translator, effects: Iterable[Effect]) -> str:
    return listed(translator, (effect_text(translator, effect) for effect in effects))


FORMS: dict[str | None, Callable[[Translator, Any], str]] = {
    None: Translator.number,
    "factor": lambda translator, value: translator.factor(Decimal(value)),
    "percent": Translator.percent,
    "gain": lambda translator, factor: signed_percent(translator, factor - 1),
    "hours": lambda translator, minutes: translator.number(Decimal(minutes * MINUTE) / HOUR),
    "count": lambda translator, rows: str(len(rows)),
    "list": lambda translator, values: listed(translator, map(translator.number, values)),
    "effects": effects_text,
    "realm": lambda translator, number: translator.say(realm_name(number)),
    "grade": lambda translator, index: translator.text(f"talisman_grade.{list(fate.TALISMAN_GRADES)[index]}"),
    "chest": lambda translator, index: translator.text(f"chest_tier.{list(fate.CHEST_GRADES)[index]}"),
}


def spans(translator: Translator, template: str) -> list[HandbookSpan]:
    """The template cut at its placeholders, with each filled in."""
    cut, start = [], 0
    for found in FIGURE.finditer(template):
        cut += [
            HandbookSpan(template[start : found.start()]),
            HandbookSpan(FORMS[found[2]](translator, _value(found[1])), figure=True),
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

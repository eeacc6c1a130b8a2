"""The menus from which a rule is built. They offer only what the sect has come across."""

from typing import get_args

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import GAUGES
from fangcun.automation.menus import Menu
from fangcun.automation.rules.actions import VERBS
from fangcun.automation.rules.book import RuleBook
from fangcun.content.automation.automation import AUTOMATION, PRESETS
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import RECIPES
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import MenuEntry
from fangcun.views.common.amounts import AmountUnit, amount_units
from fangcun.views.context import ViewContext


class GaugeEntry(MenuEntry):
    menu: str | None
    large: bool
    """True if its amount can be large, so that the page offers units for it."""


class VerbEntry(MenuEntry):
    menu: str | None
    buys: bool
    hint: str


class PresetCard(View):
    id: str
    name: str
    about: str


class RuleMenusView(View):
    gauges: list[GaugeEntry]
    verbs: list[VerbEntry]
    menus: dict[str, list[MenuEntry]]
    units: list[AmountUnit]
    presets: list[PresetCard]
    most_conditions: int


def draw(context: ViewContext, params: Params) -> RuleMenusView:
    automation, text = context.game.automation, context.translator.text
    return RuleMenusView(
        gauges=[
            GaugeEntry(
                name,
                text(f"gauge.{name}.menu"),
                each.menu,
                each.family in ("stock", "rate") and each.unit == 1,
            )
            for name, each in GAUGES.items()
        ],
        verbs=[
            VerbEntry(name, text(f"verb.{name}.menu"), each.menu, each.buys, text(f"verb.{name}.hint"))
            for name, each in VERBS.items()
        ],
        menus={menu: _entries(automation, context.translator, menu) for menu in get_args(Menu)},
        units=amount_units(context.translator, context.game.sect.qi),
        presets=[PresetCard(each, text(f"preset.{each}"), text(f"preset.{each}.about")) for each in PRESETS],
        most_conditions=AUTOMATION.conditions,
    )


def subject_name(
    automation: AutomationContext, translator: Translator, menu: Menu | None, subject: str
) -> str:
    if menu is None:
        return ""
    name = translator.say(automation.menu(menu)[subject])
    if menu == "recipe":
        return translator.text(
            "ui.joined", first=translator.text(f"hall.{RECIPES[subject].hall}"), second=name
        )
    return name


def _entries(automation: AutomationContext, translator: Translator, menu: Menu) -> list[MenuEntry]:
    rules = automation.steward(RuleBook).rules()
    used = {rule.action.subject for rule in rules} | {
        each.subject for rule in rules for each in rule.conditions
    }
    return [
        MenuEntry(subject, subject_name(automation, translator, menu, subject))
        for subject in automation.menu(menu)
        if subject in used or _is_known(automation, menu, subject)
    ]


def _is_known(automation: AutomationContext, menu: Menu, subject: str) -> bool:
    state = automation.sect.state
    match menu:
        case "item":
            return subject in state.items
        case "hall":
            return HALLS[subject].realm <= state.realm
        case "recipe":
            return RECIPES[subject].hall in state.halls
        case _:
            return True

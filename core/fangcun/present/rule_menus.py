"""The menus from which a rule is built. They offer only what the sect has come across."""

from typing import get_args

from fangcun.automation.gauges import GAUGES
from fangcun.automation.menus import Menu
from fangcun.automation.office import Office
from fangcun.automation.rules.actions import VERBS
from fangcun.automation.rules.book import RuleBook
from fangcun.content.automation import AUTOMATION, PRESETS
from fangcun.content.crafts import RECIPES
from fangcun.content.halls import HALLS
from fangcun.content.words import Words
from fangcun.present.amounts import AmountUnit, amount_units
from fangcun.present.parts import MenuEntry
from fangcun.present.screen import Params, Scene, View


class GaugeEntry(MenuEntry):
    menu: str | None
    large: bool
    """Whether its amount takes a unit."""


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


def draw(scene: Scene, params: Params) -> RuleMenusView:
    office, text = scene.game.office, scene.words.text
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
        menus={menu: _entries(office, scene.words, menu) for menu in get_args(Menu)},
        units=amount_units(scene.words, scene.game.sect.qi),
        presets=[PresetCard(each, text(f"preset.{each}"), text(f"preset.{each}.about")) for each in PRESETS],
        most_conditions=AUTOMATION.conditions,
    )


def subject_name(office: Office, words: Words, menu: Menu | None, subject: str) -> str:
    if menu is None:
        return ""
    name = words.say(office.menu(menu)[subject])
    if menu == "recipe":
        return words.text("ui.joined", first=words.text(f"hall.{RECIPES[subject].hall}"), second=name)
    return name


def _entries(office: Office, words: Words, menu: Menu) -> list[MenuEntry]:
    rules = office.steward(RuleBook).rules()
    used = {rule.action.subject for rule in rules} | {
        each.subject for rule in rules for each in rule.conditions
    }
    return [
        MenuEntry(subject, subject_name(office, words, menu, subject))
        for subject in office.menu(menu)
        if subject in used or _is_known(office, menu, subject)
    ]


def _is_known(office: Office, menu: Menu, subject: str) -> bool:
    state = office.sect.state
    match menu:
        case "item":
            return subject in state.items
        case "hall":
            return HALLS[subject].realm <= state.realm
        case "recipe":
            return RECIPES[subject].hall in state.halls
        case _:
            return True

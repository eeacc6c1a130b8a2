"""Every screen that a page can subscribe to, one line each."""

from fangcun.present import (
    achievements,
    automation,
    away,
    breakdown,
    disciples,
    hall_call,
    halls,
    header,
    pet,
    production,
    reserve,
    rule_menus,
    rules,
    settings,
    standing,
    stewards,
    storehouse,
)
from fangcun.present.dice import screen as dice
from fangcun.present.fate.screens import FATE_SCREENS
from fangcun.present.screen import Screen
from fangcun.present.thunderstone import window as thunderstone

SCREENS: dict[str, Screen] = {
    "pet": Screen(pet.draw),
    "away": Screen(away.draw),
    "standing": Screen(standing.draw),
    "header": Screen(header.draw),
    "breakdown": Screen(breakdown.draw),
    "hall_call": Screen(hall_call.draw),
    "halls": Screen(halls.draw),
    "disciples": Screen(disciples.draw),
    "production": Screen(production.draw),
    "storehouse": Screen(storehouse.draw),
    "automation": Screen(automation.draw),
    "rules": Screen(rules.draw),
    "rule_menus": Screen(rule_menus.draw),
    "reserve": Screen(reserve.draw),
    "auto_learn": Screen(stewards.draw_learn),
    "auto_breakthrough": Screen(stewards.draw_breakthrough),
    "auto_assign": Screen(stewards.draw_assign),
    "templates": Screen(stewards.draw_templates),
    "auto_ascend": Screen(stewards.draw_ascend),
    "auto_recruit": Screen(stewards.draw_recruit),
    "achievements": Screen(achievements.draw),
    **FATE_SCREENS,
    "dice": Screen(dice.draw),
    "settings": Screen(settings.draw),
    "thunderstone": Screen(thunderstone.draw),
}

"""Every screen that a page can subscribe to, one line each."""

from fangcun.present import (
    achievements,
    away,
    breakdown,
    disciples,
    hall_call,
    halls,
    header,
    pet,
    production,
    settings,
    standing,
    storehouse,
)
from fangcun.present.dice import screen as dice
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
    "achievements": Screen(achievements.draw),
    "dice": Screen(dice.draw),
    "settings": Screen(settings.draw),
    "thunderstone": Screen(thunderstone.draw),
}

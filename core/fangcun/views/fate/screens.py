"""The views of the fate tab, one line each."""

from fangcun.viewkit.screen import Screen
from fangcun.views.fate import (
    chests,
    crits,
    destinations,
    expeditions,
    luck,
    odds,
    pavilion,
    talisman_sets,
    talismans,
    thunder,
    vault,
    wheel,
)

FATE_SCREENS = {
    "fate": Screen(pavilion.draw),
    "fate_odds": Screen(odds.draw),
    "fate_luck": Screen(luck.draw),
    "fate_wheel": Screen(wheel.draw),
    "fate_talismans": Screen(talismans.draw),
    "fate_sets": Screen(talisman_sets.draw),
    "fate_chests": Screen(chests.draw),
    "fate_thunder": Screen(thunder.draw),
    "fate_expeditions": Screen(expeditions.draw),
    "fate_party": Screen(destinations.draw_party),
    "fate_vault": Screen(vault.draw),
    "fate_crits": Screen(crits.draw),
}

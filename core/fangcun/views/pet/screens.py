"""The screens that the pet shows at rest. The shell loads the others only when one is asked for."""

from fangcun.viewkit.screen import Screen
from fangcun.views.context import ViewContext
from fangcun.views.panel import runtime_status
from fangcun.views.pet import away_card, disciple, screen

PET_SCREENS: dict[str, Screen[ViewContext]] = {
    "pet": Screen(screen.draw),
    "pet_disciple": Screen(disciple.draw),
    "away": Screen(away_card.draw),
    "standing": Screen(runtime_status.draw),
}

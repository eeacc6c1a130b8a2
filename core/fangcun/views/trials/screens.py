"""The screens of the trials, for views/screens.py."""

from fangcun.viewkit.screen import Screen
from fangcun.views.context import ViewContext
from fangcun.views.trials import gains, screen, world

TRIAL_SCREENS: dict[str, Screen[ViewContext]] = {
    "trials": Screen(screen.draw),
    "trial_world": Screen(world.draw),
    "trial_gain": Screen(gains.draw_gain),
    "trial_call": Screen(gains.draw_call),
    "trial_posts": Screen(gains.draw_posts),
}

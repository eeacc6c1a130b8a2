"""The stewards' pages, one line each, by the steward's id."""

from fangcun.viewkit.screen import Screen
from fangcun.views.automation.stewards import (
    ascension,
    assigning,
    breakthroughs,
    dispatch,
    learning,
    recruiting,
    refining,
    templates,
)

STEWARD_SCREENS = {
    "auto_learn": Screen(learning.draw),
    "auto_breakthrough": Screen(breakthroughs.draw),
    "auto_assign": Screen(assigning.draw),
    "templates": Screen(templates.draw),
    "auto_refine": Screen(refining.draw),
    "auto_dispatch": Screen(dispatch.draw),
    "auto_ascend": Screen(ascension.draw),
    "auto_recruit": Screen(recruiting.draw),
}

"""Words for a wait that is an estimate, and should not look more exact than it is."""

from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.sect.goals.next_goal import Goal
from fangcun.text.translator import Translator
from fangcun.viewkit.widgets import wait_text


def round_duration(translator: Translator, ms: int) -> str:
    """In whole days from two days on, in whole hours from two hours on, and else in tens of minutes."""
    unit = DAY if ms >= 2 * DAY else HOUR if ms >= 2 * HOUR else 10 * MINUTE
    return translator.duration(max(1, round(ms / unit)) * unit)


def goal_wait_text(translator: Translator, goal: Goal) -> str:
    if goal.wait is None or not goal.estimated:
        return wait_text(translator, goal.wait)
    if not goal.wait:
        return translator.text("realm_screen.on_ascending")
    return translator.text("realm_screen.about", wait=round_duration(translator, goal.wait))

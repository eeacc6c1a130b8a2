"""Words for a wait that is an estimate, and should not look more exact than it is."""

from fangcun.content.words import Words
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.present.parts import wait_text
from fangcun.sect.goals import Goal


def round_duration(words: Words, ms: int) -> str:
    """In whole days from two days on, in whole hours from two hours on, and else in tens of minutes."""
    unit = DAY if ms >= 2 * DAY else HOUR if ms >= 2 * HOUR else 10 * MINUTE
    return words.duration(max(1, round(ms / unit)) * unit)


def goal_wait_text(words: Words, goal: Goal) -> str:
    if goal.wait is None or not goal.estimated:
        return wait_text(words, goal.wait)
    if not goal.wait:
        return words.text("realm_screen.on_ascending")
    return words.text("realm_screen.about", wait=round_duration(words, goal.wait))

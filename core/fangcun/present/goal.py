"""The next goal with its time, for the halls' card, the panel's ribbon and the pet."""

from decimal import Decimal
from typing import NamedTuple
from weakref import WeakKeyDictionary

from fangcun.content.words import Words
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Argument, Duration, message
from fangcun.present.estimates import goal_wait_text, round_duration
from fangcun.present.parts import GoalView, goal_progress, rough_duration
from fangcun.present.screen import View
from fangcun.sect.goals import Goal, next_goal
from fangcun.sect.sect import Sect, hall_name

_FORECAST_LASTS = MINUTE


class PetGoal(View):
    hall: str | None
    """None for a gate."""
    label: str
    """What is aimed at, in a few words."""
    time: str
    text: str


class _Forecast(NamedTuple):
    goal: Goal
    made_at: int
    standing: tuple[object, ...]


_FORECASTS: WeakKeyDictionary[Sect, _Forecast] = WeakKeyDictionary()


def goal_view(sect: Sect, words: Words) -> GoalView:
    goal = next_goal(sect)
    progress = goal_progress(words, goal)
    if goal.hall is None:
        progress.text = words.percent(Decimal(int(100 * progress.share)) / 100)  # the card is narrow
    return GoalView(words.say(goal.title), words.say(goal.reward), progress, goal.hall, _when(words, goal))


def pet_goal(sect: Sect, words: Words) -> PetGoal:
    goal = _counted_down(sect)
    if goal.advice or goal.wait is None:
        time = words.text("goal.stalled")
    elif goal.estimated and goal.wait:
        time = words.text("realm_screen.about_short", wait=round_duration(words, goal.wait))
    else:
        time = rough_duration(words, goal.wait) if goal.wait else words.text("goal.ready")
    return PetGoal(
        goal.hall,
        words.text("goal.label", aim=_aim(goal)),
        time,
        words.text("goal.told", task=goal.title, when=_when(words, goal)),
    )


def _aim(goal: Goal) -> Argument:
    """Of a far level, only the next one, since that is what is timed."""
    if goal.hall is None:
        return goal.reward.args["place"]
    if not goal.done:
        return goal.title
    return message(
        "offer.level", hall=hall_name(goal.hall), level=int(goal.done + 1 if goal.by_level else goal.total)
    )


def _when(words: Words, goal: Goal) -> str:
    if goal.advice:
        return words.say(goal.advice)
    if goal.by_level:
        return (
            words.text("goal.next_level", wait=Duration(goal.wait))
            if goal.wait
            else words.text("goal.level_now")
        )
    return goal_wait_text(words, goal)


def _counted_down(sect: Sect) -> Goal:
    """The pet asks all day, so a forecast is kept for a while unless the sect changes."""
    state = sect.state
    standing = (
        sect.cache.settlings,
        state.echoes,
        state.gate_open,
        [each.favourite for each in state.disciples],
    )
    known = _FORECASTS.get(sect)
    if known is None or known.standing != standing or sect.now - known.made_at >= _lifetime(known.goal):
        known = _FORECASTS[sect] = _Forecast(next_goal(sect), sect.now, standing)
    goal = known.goal
    return goal._replace(wait=goal.wait and goal.wait - (sect.now - known.made_at))


def _lifetime(goal: Goal) -> int:
    return min(_FORECAST_LASTS, goal.wait or _FORECAST_LASTS)

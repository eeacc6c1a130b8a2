"""The next goal with its time, for the halls' card, the panel's ribbon and the pet."""

from decimal import Decimal
from typing import NamedTuple
from weakref import WeakKeyDictionary

from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Argument, Duration, message
from fangcun.sect.goals.next_goal import Goal, next_goal
from fangcun.sect.sect import Sect, hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import counts_seconds, rough_duration
from fangcun.views.common.estimates import goal_wait_text, round_duration
from fangcun.views.common.widgets import GoalView, goal_progress

_FORECAST_LASTS = MINUTE


class PetGoal(View):
    hall: str | None
    """The hall that the goal is about, or None if the goal is a realm's gate."""
    label: str
    """What is aimed at, in a few words."""
    time: str
    soon: bool
    """True while `time` counts seconds."""
    text: str


class _Forecast(NamedTuple):
    goal: Goal
    made_at: int
    sect_key: tuple[object, ...]


_FORECASTS: WeakKeyDictionary[Sect, _Forecast] = WeakKeyDictionary()


def goal_view(sect: Sect, translator: Translator) -> GoalView:
    goal = next_goal(sect)
    progress = goal_progress(translator, goal)
    if goal.hall is None and not goal.by_magnitude:
        progress.text = translator.percent(Decimal(int(100 * progress.share)) / 100)  # the card is narrow
    return GoalView(
        translator.say(goal.title), translator.say(goal.reward), progress, goal.hall, _when(translator, goal)
    )


def pet_goal(sect: Sect, translator: Translator) -> PetGoal:
    goal = _counted_down(sect)
    if goal.advice or goal.wait is None:
        time = translator.text("goal.stalled")
    elif goal.estimated and goal.wait:
        time = translator.text("realm_screen.about_short", wait=round_duration(translator, goal.wait))
    else:
        time = rough_duration(translator, goal.wait) if goal.wait else translator.text("goal.ready")
    return PetGoal(
        goal.hall,
        translator.text("goal.label", aim=_aim(goal)),
        time,
        not goal.estimated and counts_seconds(goal.wait),
        translator.text("goal.told", task=goal.title, when=_when(translator, goal)),
    )


def _aim(goal: Goal) -> Argument:
    """A short name for the goal. For a distant level it names the next level, since that is what is timed."""
    if goal.hall is None:
        return goal.reward.args["place"]
    if not goal.done:
        return goal.title
    return message(
        "offer.level", hall=hall_name(goal.hall), level=int(goal.done + 1 if goal.by_level else goal.total)
    )


def _when(translator: Translator, goal: Goal) -> str:
    if goal.advice:
        return translator.say(goal.advice)
    if goal.by_level:
        return (
            translator.text("goal.next_level", wait=Duration(goal.wait))
            if goal.wait
            else translator.text("goal.level_now")
        )
    return goal_wait_text(translator, goal)


def _counted_down(sect: Sect) -> Goal:
    """The next goal, with its wait counted down from a cached forecast.

    The pet asks all day, so the forecast is kept for a while unless the sect changes.
    """
    state = sect.state
    sect_key = (
        sect.cache.revision,
        state.echoes,
        state.gate_open,
        [each.favourite for each in state.disciples],
    )
    known = _FORECASTS.get(sect)
    if known is None or known.sect_key != sect_key or sect.now - known.made_at >= _lifetime(known.goal):
        known = _FORECASTS[sect] = _Forecast(next_goal(sect), sect.now, sect_key)
    goal = known.goal
    return goal._replace(wait=goal.wait and goal.wait - (sect.now - known.made_at))


def _lifetime(goal: Goal) -> int:
    return min(_FORECAST_LASTS, goal.wait or _FORECAST_LASTS)

"""The goal chain's steward. It keeps the goal, reviews the plan, and frees the halls at the end."""

from decimal import Decimal
from typing import ClassVar

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import Watch
from fangcun.automation.goal_chain import orders, stalled_leaps
from fangcun.automation.goal_chain.plan import LUMP, Planner
from fangcun.automation.goal_chain.replanning import ChainGoal, GoalCount, replan
from fangcun.automation.goal_chain.survey import SOURCES, Survey
from fangcun.automation.goal_chain.wording import goal_name, why_waiting
from fangcun.automation.reserve import ReserveSet
from fangcun.automation.steps import Action, Step, Wait
from fangcun.automation.steward import Steward
from fangcun.automation.switches import SetSteward, StewardSet, is_short_enough, set_steward
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import MINUTE, next_multiple
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.halls.layout import HallMoved
from fangcun.sect.production.mastery import MasteryGained
from fangcun.sect.production.recipes import ArraySet, RecipesSet

_MARGIN = Decimal("0.0005")
"""Orders ask for this share more than is lacking, because recipes stop just before an input runs out."""
_ROUNDING = Decimal("1e-6")
"""A goal this close counts as reached. Otherwise ingredients for exactly one sword would never make one."""
_REST = 30 * MINUTE
"""Halls that were just given back are left alone for this long before it finds itself another goal."""


class SetGoal(Command, tag="set_goal"):
    """Aim to have `count` of `item` in the storehouse. This replaces any goal and switches the steward on."""

    item: str
    count: GoalCount = 1


class CancelGoal(Command, tag="cancel_goal"):
    pass


class GoalReached(Event, tag="goal_reached"):
    notice: ClassVar[str | None] = "goal"
    item: str
    count: int

    def headline(self) -> Message:
        return message("event.goal_reached", goal=goal_name(self.item, self.count))


class GoalChain(Steward):
    unlock = "goal_chain"
    feature = Feature[AutomationContext]()
    wakes_on = (RecipesSet, ArraySet, HallMoved)

    goal: ChainGoal | None = None

    def next_step(self, automation: AutomationContext) -> Step:
        goal = self.goal
        if goal is None:
            has_rested = not self.log or automation.sect.now - self.log[-1].time >= _REST
            if not has_rested or (found := stalled_leaps.goal_for_a_leap(automation.sect)) is None:
                return Wait(Message("rest.no_goal"))
            what = message("deed.plan", goal=goal_name(found.item, found.count))
            return Action([], what, Message("why.stalled_leap"), on_done=lambda: _begin(automation, found))
        if goal.reviewed < automation.sect.now or goal.rest is None:
            # The review writes its own log, and only when there is news.
            return Action([], Message("rest.busy"), Message("rest.busy"), on_done=lambda: review(automation))
        return Wait(
            goal.rest, [Watch("stock", Decimal(goal.count), goal.item), *goal.waits], goal.next_review
        )

    def next_step_to_show(self, automation: AutomationContext) -> Step | None:
        """Plan afresh to say why it waits, since the last review may be an hour old."""
        sect, goal = automation.sect, self.goal
        if goal is None:
            return self.next_step(automation)
        if not goal.is_current(sect):
            return None
        plan = Planner(Survey(sect), goal.item, Decimal(goal.count)).plan(goal.chosen())
        return Wait(why_waiting(sect, plan)) if plan.lacking else None


def _begin(automation: AutomationContext, goal: ChainGoal) -> None:
    automation.steward(GoalChain).goal = goal
    review(automation)


def review(automation: AutomationContext) -> None:
    """Finish the goal, or plan what is left of it and order the halls accordingly."""
    steward, sect = automation.steward(GoalChain), automation.sect
    if (goal := steward.goal) is None or not steward.on:
        return
    lack = goal.count - sect.held(goal.item)
    if lack <= _ROUNDING:
        _finish(automation, goal, lack)
        return
    if goal.leap and not stalled_leaps.is_still_wanted(sect, goal):
        orders.withdraw(sect)
        steward.goal = None
        return
    planner, plan = replan(sect, goal)
    before, goal.reviewed = goal.rest, sect.now
    goal.waits = [Watch("level", Decimal(each.level), each.hall) for each in plan.blocked]
    if plan.feasible:
        ahead = Planner(planner.survey, goal.item, goal.count + lack * _MARGIN).plan(
            goal.chosen(), with_mastery=False
        )
        # Orders go by today's yields, so that no step waits for a supplier to gain mastery.
        orders.apply_plan(planner.survey, ahead if ahead.feasible else plan)
        goal.finish = plan.finish(sect.now)
        goal.next_review = sect.now + max(min(MINUTE, goal.finish - sect.now), (goal.finish - sect.now) // 3)
        if plan.waits_for_byproducts:
            goal.next_review = min(goal.next_review, next_multiple(sect.now, LUMP))
        what = message("deed.plan", goal=goal_name(goal.item, goal.count))
    else:
        orders.withdraw(sect)
        goal.finish = goal.next_review = None
        what = message("deed.out_of_reach", goal=goal_name(goal.item, goal.count))
    goal.rest = why_waiting(sect, plan)
    if goal.rest != before:
        steward.log_action(sect.now, what, goal.rest)


def _finish(automation: AutomationContext, goal: ChainGoal, lack: Decimal) -> None:
    steward, sect = automation.steward(GoalChain), automation.sect
    if lack > 0:
        sect.add_items({goal.item: lack})
    orders.withdraw(sect)
    steward.goal = None
    reached = GoalReached(goal.item, goal.count)
    steward.log_action(
        sect.now, reached.headline(), message("why.took", time=Duration(sect.now - goal.began))
    )
    if goal.leap is None:
        sect.world.report(reached)


@GoalChain.feature.command(SetGoal)
def set_goal(automation: AutomationContext, command: SetGoal) -> None:
    if command.item not in ITEMS:
        raise Refused("refused.no_such_goal", id=command.item[:80])
    automation.require_open(GoalChain.unlock)
    if automation.sect.held(command.item) >= command.count:
        raise Refused("refused.goal_in_hand", goal=goal_name(command.item, command.count))
    set_steward(automation, SetSteward(GoalChain.unlock))
    automation.adjust(GoalChain)
    _begin(automation, ChainGoal(command.item, command.count, automation.sect.now))


@GoalChain.feature.command(CancelGoal)
def cancel_goal(automation: AutomationContext, _: CancelGoal) -> None:
    if (goal := automation.steward(GoalChain).goal) is None:
        raise Refused("rest.no_goal")
    steward = automation.adjust(GoalChain)
    steward.goal = None
    orders.withdraw(automation.sect)
    what = message("deed.give_up", goal=goal_name(goal.item, goal.count))
    steward.log_action(automation.sect.now, what, Message("why.cancelled"))


@GoalChain.feature.reaction(StewardSet)
def _pause(automation: AutomationContext, event: StewardSet) -> None:
    if event.steward == GoalChain.unlock and not event.on:
        orders.withdraw(automation.sect)


@GoalChain.feature.reaction(ReserveSet)
def _review_for_reserve(automation: AutomationContext, _: ReserveSet) -> None:
    review(automation)


@GoalChain.feature.reaction(MasteryGained)
def _review_for_mastery(automation: AutomationContext, event: MasteryGained) -> None:
    """Plan again when mastery raises a yield. The further off the goal, the longer the review may wait."""
    steward, now = automation.steward(GoalChain), automation.sect.now
    if steward.goal and steward.goal.finish and event.recipe in automation.sect.state.quotas:
        minutes = max(1, (steward.goal.finish - now) // (200 * MINUTE))
        automation.wake(steward, next_multiple(now, minutes * MINUTE))


@GoalChain.feature.check
def _check(automation: AutomationContext) -> None:
    goal, where = automation.steward(GoalChain).goal, "automation.stewards.goal_chain"
    if goal:
        require_known([goal.item, *goal.makers, *goal.totals], ITEMS, where)
        require_known([watch.subject for watch in goal.waits], HALLS, where)
        require_known(filter(None, [goal.leap]), HALLS, where)
        require(all(watch.gauge == "level" for watch in goal.waits), where)
        require(is_short_enough(goal.rest), where)
        require(max(goal.began, goal.reviewed) <= automation.sect.now, where)
        require(all(total > 0 for total in goal.totals.values()), where)
        for item, shares in goal.makers.items():
            require_known(shares, [recipe.id for recipe in SOURCES[item]], where)
            require(shares and all(_ROUNDING < share <= 1 for share in shares.values()), where)

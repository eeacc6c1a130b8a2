"""The saved state of the current goal, and the decision when to choose its recipes again."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from fangcun.automation.gauges import Watches
from fangcun.automation.goal_chain import orders
from fangcun.automation.goal_chain.plan import LUMP, Makers, Plan, Planner
from fangcun.automation.goal_chain.survey import Survey
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Count, State
from fangcun.sect.production.recipes import can_run
from fangcun.sect.sect import Sect

MOST = 10**12
GoalCount = Annotated[int, Meta(ge=1, le=MOST)]
_LAST_STRETCH = 12 * LUMP


class ChainGoal(State):
    item: str
    count: GoalCount
    began: Count
    leap: str | None = None
    """The hall whose leap waits for these goods, if the steward chose the goal and not the player."""
    makers: dict[str, dict[str, Decimal]] = {}
    recipes: Count = 0
    """How many recipes the sect could run when `makers` was chosen."""
    totals: dict[str, Decimal] = {}
    """How much of each item was lacking when it entered the plan. The page measures progress by this."""
    reviewed: Count = 0
    finish: Count | None = None
    """The finishing time at the last review's rates, used to space the reviews. None if out of reach."""
    rest: Message | None = None
    """The reason for waiting that the last review gave."""
    waits: Watches = []
    """The hall levels that would unblock the plan."""
    next_review: Count | None = None

    def chosen(self) -> Makers:
        return {item: dict(sorted(shares.items())) for item, shares in self.makers.items()}

    def is_current(self, sect: Sect) -> bool:
        """True if no recipe has opened since `makers` was chosen."""
        return self.recipes == _runnable(sect) and self.makers.keys() == ITEMS.keys()


def replan(sect: Sect, goal: ChainGoal) -> tuple[Planner, Plan]:
    """Plan what is left of the goal.

    Choosing recipes is slow, so the choice is kept until a new recipe opens, or the plan becomes impossible
    or late.
    """
    count, kept = Decimal(goal.count), None
    if goal.is_current(sect):
        planner = Planner(Survey(sect), goal.item, count)
        plan = planner.plan(goal.chosen())
        if goal.finish is None or (plan.feasible and not _is_late(sect.now, goal.finish, plan)):
            return planner, plan
        kept = planner, plan
    planner, makers = orders.choose(sect, goal.item, count)
    plan = planner.plan(makers)
    if kept and kept[1].feasible and (not plan.feasible or kept[1].finish(sect.now) <= plan.finish(sect.now)):
        return kept
    goal.makers, goal.recipes = {item: dict(shares) for item, shares in makers.items()}, _runnable(sect)
    goal.totals = plan.lacking | goal.totals
    return planner, plan


def _is_late(now: int, promised: int, plan: Plan) -> bool:
    """True if the plan will finish over 2% later than promised.

    That happens when a recipe has had to wait for by-products, and it matters only near the end.
    """
    left = plan.finish(now) - now
    return left <= _LAST_STRETCH and left * 50 > (promised - now) * 51


def _runnable(sect: Sect) -> int:
    return sum([can_run(sect, recipe) for recipe in RECIPES.values()])

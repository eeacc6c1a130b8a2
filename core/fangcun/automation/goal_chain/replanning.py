"""The goal under way as it is saved, and when the makers chosen for it are chosen again."""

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
    makers: dict[str, dict[str, Decimal]] = {}
    recipes: Count = 0
    """How many the sect could run when the makers were chosen."""
    totals: dict[str, Decimal] = {}
    """What each item lacked then."""
    reviewed: Count = 0
    finish: Count | None = None
    """At the rates of the last review, which it serves to pace. None while it is out of reach."""
    rest: Message | None = None
    waits: Watches = []
    next_review: Count | None = None

    def chosen(self) -> Makers:
        return {item: dict(sorted(shares.items())) for item, shares in self.makers.items()}

    def is_current(self, sect: Sect) -> bool:
        """Whether its makers were chosen from the recipes that there are now."""
        return self.recipes == _runnable(sect) and self.makers.keys() == ITEMS.keys()


def replan(sect: Sect, goal: ChainGoal) -> tuple[Planner, Plan]:
    """Choosing makers is dear, so they are kept until a recipe opens or the plan fails or slips."""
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
    """A maker that waited for scraps has fallen behind the others. That matters only near the end."""
    left = plan.finish(now) - now
    return left <= _LAST_STRETCH and left * 50 > (promised - now) * 51


def _runnable(sect: Sect) -> int:
    return sum([can_run(sect, recipe) for recipe in RECIPES.values()])

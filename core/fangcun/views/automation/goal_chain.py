"""The goal chain's page: the plan for the goal under way, or for one that the player is weighing."""

from decimal import Decimal

from fangcun.automation.context import AutomationContext
from fangcun.automation.goal_chain import orders
from fangcun.automation.goal_chain.goal import GoalChain
from fangcun.automation.goal_chain.plan import Makers, Plan, Planner
from fangcun.automation.goal_chain.replanning import MOST, GoalCount
from fangcun.automation.goal_chain.survey import BYPRODUCTS, Survey
from fangcun.automation.goal_chain.wording import goal_name, obstacles, pace_of
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Amount, Message
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.sect import Sect, hall_name, item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.graph import GraphEdge, GraphNode, GraphView
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, MenuEntry, ProgressView, joined, progress_view
from fangcun.views.context import ViewContext


class GoalChainParams(Params):
    item: str | None = None
    """An item to show a plan for, without setting it as the goal."""
    count: GoalCount = 1


class PlanView(View):
    item: str
    title: str
    progress: ProgressView
    status: str
    """Why there is no forecast. It is empty if there is one."""
    bottleneck: str
    obstacles: list[str]
    graph: GraphView
    steps: dict[str, str]
    """A sentence for each item of the graph on how it will be obtained."""


class GoalChainView(View):
    items: list[MenuEntry]
    running: bool
    """True if the player has set a goal."""
    plan: PlanView | None
    on_top: int | None
    """If the storehouse already holds the count being previewed, the goal that would make that many more."""


def draw(context: ViewContext, params: GoalChainParams) -> GoalChainView:
    automation, translator = context.game.automation, context.translator
    steward, sect, shown = automation.steward(GoalChain), automation.sect, None
    goal, on_top = steward.goal, None
    if params.item in ITEMS:
        survey, makers = _draft(automation, params.item, params.count)
        shown = _plan_view(translator, Planner(survey, params.item, Decimal(params.count)), makers, {})
        if params.count <= (held := sect.held(params.item)) <= MOST - params.count:
            on_top = int(held) + params.count
    elif goal:
        makers = goal.chosen() if goal.is_current(sect) else _draft(automation, goal.item, goal.count)[1]
        planner = Planner(Survey(sect), goal.item, Decimal(goal.count))
        shown = _plan_view(translator, planner, makers, goal.totals)
        if goal.leap:
            name = goal_name(goal.item, goal.count)
            shown.title = translator.text("goal_page.for_leap", goal=name, hall=hall_name(goal.leap))
        if not steward.on:
            shown.status = translator.text("goal_page.paused")
    items = [
        MenuEntry(item.id, translator.text("goal_page.item", tier=item.tier, item=item_name(item.id)))
        for item in sorted(ITEMS.values(), key=lambda item: item.tier)
    ]
    return GoalChainView(items, goal is not None and goal.leap is None, shown, on_top)


def _draft(automation: AutomationContext, item: str, count: int) -> tuple[Survey, Makers]:
    """Choose recipes for a goal that is not set. That is slow, so the choice is kept for a minute."""
    key = (item, count, automation.sect.now // MINUTE)
    if automation.memos.get("goal_draft", (None,))[0] != key:
        automation.memos["goal_draft"] = key, orders.choose(automation.sect, item, Decimal(count))[1]
    makers = automation.memos["goal_draft"][1]
    plan = Planner(Survey(automation.sect), item, Decimal(count)).plan(makers, with_mastery=False)
    return orders.as_ordered(automation.sect, plan), makers


def _plan_view(
    translator: Translator, planner: Planner, makers: Makers, totals: dict[str, Decimal]
) -> PlanView:
    sect, plan = planner.survey.sect, planner.plan(makers)
    item, count = plan.item, planner.count
    status, bottleneck = translator.text("goal_page.out_of_reach"), ""
    if not plan.lacking:
        status = translator.text("goal_page.in_hand")
    elif plan.feasible:
        status, bottleneck = "", translator.say(pace_of(plan))
        if (slowest := plan.bottleneck()) and planner.survey.craft(slowest.id).by_porter:
            bottleneck = joined(translator, bottleneck, translator.text("goal_page.porters"))
    items = [each for each in ITEMS if each in plan.demand]
    progress = progress_view(translator, sect.held(item), count)
    return PlanView(
        item=item,
        title=translator.say(goal_name(item, int(count))),
        progress=progress,
        status=status,
        bottleneck=bottleneck,
        obstacles=[translator.say(each) for each in obstacles(sect, plan)],
        graph=GraphView(
            [_node(translator, plan, each, totals) for each in items], _edges(translator, planner, plan)
        ),
        steps={each: _step(sect, translator, plan, each) for each in items},
    )


def _node(translator: Translator, plan: Plan, item: str, totals: dict[str, Decimal]) -> GraphNode:
    node, lack = GraphNode(item, translator.say(item_name(item)), ""), plan.lacking.get(item, ZERO)
    if not lack:
        node.note, node.state = translator.text("goal_page.in_stock"), "idle"
    elif item in totals:
        node.note = translator.percent(
            max(ZERO, ONE - lack / totals[item]).quantize(Decimal("0.01"), "ROUND_DOWN")
        )
    else:
        node.note = f"×{translator.say(_whole(lack))}"
    slowest = plan.bottleneck() if plan.feasible else None
    if item in plan.unmet or any(recipe.output == item for recipe in plan.blocked):
        node.mark, node.state = translator.text("goal_page.blocked"), "short"
    elif slowest and slowest.output == item:
        node.mark, node.state = translator.text("goal_page.bottleneck"), "bottleneck"
    return node


def _edges(translator: Translator, planner: Planner, plan: Plan) -> list[GraphEdge]:
    amounts: dict[tuple[str, str], Decimal] = {}
    for recipe in (each for each in RECIPES.values() if each.id in plan.batches):
        craft = planner.survey.craft(recipe.id)
        # A recipe that runs only for its by-products is drawn as giving them.
        target = (
            recipe.output if recipe.output in plan.demand or not recipe.byproduct else recipe.byproduct.item
        )
        for item, count in craft.needs:
            amounts[item, target] = amounts.get((item, target), ZERO) + count * plan.batches[recipe.id]
    return [
        GraphEdge(source, target, translator.say(_whole(count)), "scrap" if source in BYPRODUCTS else "plain")
        for (source, target), count in amounts.items()
        if source != target and target in plan.demand
    ]


def _step(sect: Sect, translator: Translator, plan: Plan, item: str) -> str:
    lack = plan.lacking.get(item)
    text = translator.text(
        "goal_page.lacks" if lack else "goal_page.covered",
        item=item_name(item),
        need=_whole(plan.demand[item]),
        lack=_whole(lack or ZERO),
        held=translator.whole(sect.held(item)),
    )
    for recipe in (each for each in RECIPES.values() if lack and each.id in plan.seconds):
        if item in (recipe.output, recipe.byproduct and recipe.byproduct.item):
            share = translator.percent(
                (plan.seconds[recipe.id] / plan.span).quantize(TENTH_OF_A_PERCENT, "ROUND_UP")
            )
            name = Message(f"recipe.{recipe.id}")
            made = translator.text("goal_page.made_by", hall=hall_name(recipe.hall), recipe=name, share=share)
            text = joined(translator, text, made)
    return text


def _whole(count: Decimal) -> Amount:
    return Amount(count.to_integral_value("ROUND_CEILING"), price=True)

"""A goal and its plan in words, for the steward's log and the page alike."""

from decimal import Decimal

from fangcun.automation.goal_chain.plan import Plan
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import Recipe
from fangcun.kernel.messages import Amount, Message, message
from fangcun.sect.sect import Sect, hall_name, item_name, realm_name


def goal_name(item: str, count: int) -> Message:
    return message("chain.goal", item=item_name(item), count=Amount(Decimal(count)))


def obstacles(sect: Sect, plan: Plan) -> list[Message]:
    """What stands between the sect and a goal, the nearest first."""
    blocked = sorted(plan.blocked, key=lambda recipe: (HALLS[recipe.hall].realm, recipe.level))
    key = "chain.no_scraps" if sect.has("byproducts") else "chain.no_byproducts"
    return [
        *(_obstacle(sect, each) for each in blocked),
        *(message(key, item=item_name(s)) for s in plan.unmet),
    ]


def pace_of(plan: Plan) -> Message:
    if recipe := plan.bottleneck():
        return message("chain.bottleneck", hall=hall_name(recipe.hall), item=item_name(recipe.output))
    return Message("chain.awaits_scraps")


def why_waiting(sect: Sect, plan: Plan) -> Message:
    return pace_of(plan) if plan.feasible else obstacles(sect, plan)[0]


def _obstacle(sect: Sect, recipe: Recipe) -> Message:
    hall, level = HALLS[recipe.hall], sect.level(recipe.hall)
    cause = "realm" if hall.realm > sect.state.realm else "level" if level else "unbuilt"
    return message(
        f"chain.needs_{cause}",
        recipe=Message(f"recipe.{recipe.id}"),
        hall=hall_name(hall.id),
        realm=realm_name(hall.realm),
        level=recipe.level,
        have=level,
    )

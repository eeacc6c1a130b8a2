"""The reserve: what the player is saving, which automation never spends."""

from decimal import Decimal

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import checked_amount
from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command, Event
from fangcun.sect.production import supply

feature = Feature[AutomationContext]()


class SetReserve(Command, tag="set_reserve"):
    """Keep `amount` of "qi", "insight" or an item. Recipes leave reserved items alone too. Zero ends it."""

    item: str
    amount: Decimal


class ReserveSet(Event, tag="reserve_set"):
    item: str


@feature.command(SetReserve)
def set_reserve(automation: AutomationContext, command: SetReserve) -> None:
    reserve, amount = automation.reserve, checked_amount(command.amount)
    if command.item == "qi":
        reserve.qi = amount
    elif command.item == "insight":
        reserve.insight = amount
    elif command.item in ITEMS:
        wanted = {**reserve.items, command.item: amount}
        reserve.items = {item: count for item, count in wanted.items() if count}
        supply.keep(automation.sect, dict(reserve.items))
    else:
        raise Refused("refused.cannot_reserve", id=command.item[:80])
    automation.wake_all()
    automation.sect.world.report(ReserveSet(command.item))


@feature.check
def _check(automation: AutomationContext) -> None:
    reserve = automation.reserve
    require_known(reserve.items, ITEMS, "automation.reserve")
    require(min(reserve.qi, reserve.insight, *reserve.items.values()) >= 0, "automation.reserve")

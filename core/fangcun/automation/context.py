"""What stewards work with: the sect, the reserve, each other, and the times of their next turns."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import inf
from typing import TYPE_CHECKING, Any, TypeVar

from fangcun.automation.gauges import Watch, first_holds
from fangcun.automation.menus import MENUS, Menu
from fangcun.automation.steps import FREE, Action, Cost, Step, Wait, any_of
from fangcun.fate.fate import Fate
from fangcun.kernel.clock import GRID, next_multiple
from fangcun.kernel.messages import Amount, Message, Refused, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Event, State
from fangcun.sect.sect import item_name

if TYPE_CHECKING:
    from fangcun.automation.steward import Steward

S = TypeVar("S", bound="Steward")


class Reserve(State):
    """The amounts that the player is saving, which stewards must leave in hand."""

    qi: Decimal = ZERO
    insight: Decimal = ZERO
    items: dict[str, Decimal] = {}


class AutomationContext:
    def __init__(self, fate: Fate, reserve: Reserve, stewards: Mapping[str, "Steward"]) -> None:
        self.fate = fate
        self.sect = fate.sect
        self.reserve = reserve
        self.stewards = stewards
        self.memos: dict[object, Any] = {}
        """A cache for results that are slow to compute and follow from the state. It is never saved."""
        self.woken_by: dict[type[Event], list[Steward]] = {}
        for steward in stewards.values():
            for kind in steward.wakes_on:
                self.woken_by.setdefault(kind, []).append(steward)

    def steward(self, kind: type[S]) -> S:
        found = self.stewards[kind.unlock]
        assert isinstance(found, kind)
        return found

    def adjust(self, kind: type[S]) -> S:
        """Return a steward whose settings a command is about to change, and wake it.

        Waking changes the state, so call this only after every check that could refuse the command.
        """
        self.require_open(kind.unlock)
        self.wake(self.steward(kind))
        return self.steward(kind)

    def require_open(self, unlock: str) -> None:
        if not self.sect.has(unlock):
            raise Refused("refused.not_unlocked", what=steward_name(unlock))

    def menu(self, menu: Menu) -> Mapping[str, Message]:
        if menu == "steward":
            return {each: steward_name(each) for each in self.stewards if each != "rules"}
        return MENUS[menu]

    def due(self, steward: "Steward") -> int | None:
        """The game time of the steward's next turn, or None while it is off."""
        return self.sect.world.agenda.due(f"steward:{steward.unlock}")

    def set_due(self, steward: "Steward", time: int | None) -> None:
        self.sect.world.agenda.set(f"steward:{steward.unlock}", time)

    def wake(self, steward: "Steward", time: int | None = None) -> None:
        """Bring its turn forward to `time`, or to the next grid time. One that is off stays asleep."""
        if steward.on:
            time, due = time or next_multiple(self.sect.now, GRID), self.due(steward)
            if due is None or time < due:
                self.set_due(steward, time)

    def wake_all(self) -> None:
        """Wake every steward, as is needed after changing a setting that several of them read."""
        for steward in self.stewards.values():
            self.wake(steward)

    def cost_of_items(self, items: Mapping[str, Decimal]) -> Cost:
        """The cost of some items, plus what leaps and the goal chain are saving up of them.

        Without that extra, a steward with a steady stream of jobs would use the savings up for ever.
        """
        floors, earmarks, cost = self.sect.cache.floors, self.sect.state.earmarks, {}
        for item, count in items.items():
            claim = earmarks[item].claim if item in earmarks else ZERO
            cost[item] = (
                count + claim + max(ZERO, floors.get(item, ZERO) - self.reserve.items.get(item, ZERO))
            )
        return Cost(items=cost)

    def can_pay(self, cost: Cost) -> bool:
        return not self._shortfalls(cost)

    def afford(self, step: Step) -> Step:
        """Return the step as it is, unless it cannot be paid for above the reserve. Then return a wait."""
        if isinstance(step, Wait) or step.cost is FREE:
            return step
        return self.wait_to_afford(step.what, step.cost) or step

    def first_affordable(self, actions: Iterable[Action]) -> Step | None:
        """The first action that can be paid for, or None if there are no actions.

        If none can be paid for, return a wait that names the one that will be affordable soonest.
        """
        waits = []
        for action in actions:
            if (wait := self.wait_to_afford(action.what, action.cost)) is None:
                return action
            waits.append(wait)
        if not waits:
            return None
        return any_of(min(waits, key=lambda wait: first_holds(self.sect, wait.watches[0]) or inf).why, waits)

    def wait_to_afford(self, what: Message, cost: Cost) -> Wait | None:
        """A wait for the part of the cost that will take longest to gather. None if all is in hand."""
        shortfalls = self._shortfalls(cost)
        if not shortfalls:
            return None
        watch, reserved = shortfalls[0]
        if len(shortfalls) > 1:
            watch, reserved = max(shortfalls, key=lambda each: first_holds(self.sect, each[0]) or inf)
        goods = item_name(watch.subject) if watch.subject else Message(f"currency.{watch.gauge}")
        key = "rest.saving_above_reserve" if reserved else "rest.saving"
        return Wait(message(key, what=what, need=Amount(watch.value, price=True), goods=goods), [watch])

    def _shortfalls(self, cost: Cost) -> list[tuple[Watch, bool]]:
        """For each part that cannot be paid: a watch for it, and whether any of it is reserved."""
        sect, reserve, short = self.sect, self.reserve, []
        # Subtract the price, as paying will. Adding a small reserve to a huge price would round it away.
        if cost.qi and sect.qi - cost.qi < reserve.qi:
            short.append((Watch("qi", cost.qi + reserve.qi), bool(reserve.qi)))
        if cost.insight and sect.insight - cost.insight < reserve.insight:
            short.append((Watch("insight", cost.insight + reserve.insight), bool(reserve.insight)))
        for item, count in cost.items.items():
            if count and sect.held(item) - count < (kept := reserve.items.get(item, ZERO)):
                short.append((Watch("stock", count + kept, item), bool(kept)))
        return short


def steward_name(unlock: str) -> Message:
    return Message(f"unlock.{unlock}")

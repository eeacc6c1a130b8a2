"""What every steward is, and the office through which they reach the sect and the reserve."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from math import inf
from typing import TYPE_CHECKING, Any, TypeVar

from fangcun.automation.gauges import GAUGES, Watch, first_holds
from fangcun.automation.menus import MENUS, Menu
from fangcun.automation.steps import Action, Cost, Step, Wait, any_of
from fangcun.fate.fate import Fate
from fangcun.kernel.clock import GRID, next_multiple
from fangcun.kernel.messages import Amount, Message, Refused, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import State
from fangcun.sect.sect import item_name

if TYPE_CHECKING:
    from fangcun.automation.steward import Steward

S = TypeVar("S", bound="Steward")


class Reserve(State):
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
        """For results that are dear to work out and follow from the state. Never saved."""

    def steward(self, kind: type[S]) -> S:
        found = self.stewards[kind.unlock]
        assert isinstance(found, kind)
        return found

    def adjust(self, kind: type[S]) -> S:
        """A steward whose settings are about to change. Call it after every other check."""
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
        return self.sect.world.agenda.due(f"steward:{steward.unlock}")

    def set_due(self, steward: "Steward", time: int | None) -> None:
        self.sect.world.agenda.set(f"steward:{steward.unlock}", time)

    def wake(self, steward: "Steward", time: int | None = None) -> None:
        """At that grid time or the next one, unless it is off or due sooner."""
        if steward.on:
            time, due = time or next_multiple(self.sect.now, GRID), self.due(steward)
            if due is None or time < due:
                self.set_due(steward, time)

    def wake_all(self) -> None:
        """After a change of settings that several stewards read."""
        for steward in self.stewards.values():
            self.wake(steward)

    def cost_of_items(self, items: Mapping[str, Decimal]) -> Cost:
        """With what leaps and the goal chain wait for, which a stream of jobs would eat for ever."""
        floors, earmarks, cost = self.sect.cache.floors, self.sect.state.earmarks, {}
        for item, count in items.items():
            claim = earmarks[item].claim if item in earmarks else ZERO
            cost[item] = (
                count + claim + max(ZERO, floors.get(item, ZERO) - self.reserve.items.get(item, ZERO))
            )
        return Cost(items=cost)

    def can_pay(self, cost: Cost) -> bool:
        return next(self._shortfalls(cost), None) is None

    def afford(self, step: Step) -> Step:
        """The same step, or a rest until its bill can be paid without touching the reserve."""
        return (self.wait_to_afford(step.what, step.cost) or step) if isinstance(step, Action) else step

    def first_affordable(self, actions: Iterable[Action]) -> Step | None:
        """Failing that, a rest that tells of the deed that can be paid for soonest. None with no deeds."""
        waits = []
        for action in actions:
            if (wait := self.wait_to_afford(action.what, action.cost)) is None:
                return action
            waits.append(wait)
        if not waits:
            return None
        return any_of(min(waits, key=lambda wait: first_holds(self.sect, wait.watches[0]) or inf).why, waits)

    def wait_to_afford(self, what: Message, cost: Cost) -> Wait | None:
        """A rest until the slowest part of the bill is in hand; None if all of it is."""
        shortfalls = [(first_holds(self.sect, each[0]), *each) for each in self._shortfalls(cost)]
        if not shortfalls:
            return None
        _, watch, reserved = max(shortfalls, key=lambda each: (each[0] is None, each[0]))
        goods = item_name(watch.subject) if watch.subject else Message(f"currency.{watch.gauge}")
        key = "rest.saving_above_reserve" if reserved else "rest.saving"
        return Wait(message(key, what=what, need=Amount(watch.value, price=True), goods=goods), [watch])

    def _shortfalls(self, cost: Cost) -> Iterator[tuple[Watch, bool]]:
        sect, reserve = self.sect, self.reserve
        parts = [("qi", "", cost.qi, reserve.qi), ("insight", "", cost.insight, reserve.insight)]
        parts += [("stock", item, count, reserve.items.get(item, ZERO)) for item, count in cost.items.items()]
        for gauge, subject, price, kept in parts:
            # Subtracted as paying will subtract it: a small reserve vanishes when added to a large price.
            if price and GAUGES[gauge].read(sect, subject).at(sect.now) - price < kept:
                yield Watch(gauge, price + kept, subject), bool(kept)


def steward_name(unlock: str) -> Message:
    return Message(f"unlock.{unlock}")

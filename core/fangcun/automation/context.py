"""What every steward is, and the office through which they reach the sect and the reserve."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from math import inf
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta

from fangcun.automation.gauges import GAUGES, Watch, Watches, first_holds
from fangcun.automation.menus import MENUS, Menu
from fangcun.automation.steps import Action, Cost, Step, Wait, any_of
from fangcun.content.automation.automation import AUTOMATION
from fangcun.fate.fate import Fate
from fangcun.kernel.clock import GRID, next_multiple
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Amount, Message, Refused, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import AbstractStruct, Count, Event, State
from fangcun.sect.sect import item_name

S = TypeVar("S", bound="Steward")


class Entry(State):
    time: Count
    what: Message
    why: Message


class Steward(State, metaclass=AbstractStruct):
    """A subclass adds its settings as fields and chooses steps. automation/registry.py lists them."""

    unlock: ClassVar[str]
    """Its id, in the table of unlocks."""
    feature: ClassVar["Feature[AutomationContext]"]
    """The commands that change its settings, and the checks of them on load."""
    wakes_on: ClassVar[tuple[type[Event], ...]] = ()
    pace: ClassVar[int] = GRID
    """One of those events wakes it at the next multiple of this."""

    on: bool = False
    deeds: Count = 0
    log: Annotated[list[Entry], Meta(max_length=100)] = []
    """The latest deeds, oldest first."""
    resting: Message | None = None
    watches: Watches = []

    @abstractmethod
    def next_step(self, automation: "AutomationContext") -> Step:
        """Asked again after each deed, until it rests. It changes nothing."""

    def next_step_to_show(self, automation: "AutomationContext") -> Step | None:
        """What it would do now, or why it would rest. None for a deed that is too slow to work out."""
        return automation.afford(self.next_step(automation))

    def note(self, now: int, what: Message, why: Message) -> None:
        self.deeds += 1
        self.log = [*self.log, Entry(now, what, why)][-AUTOMATION.log :]


class Reserve(State):
    qi: Decimal = ZERO
    insight: Decimal = ZERO
    items: dict[str, Decimal] = {}


class AutomationContext:
    def __init__(self, fate: Fate, reserve: Reserve, stewards: Mapping[str, Steward]) -> None:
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

    def due(self, steward: Steward) -> int | None:
        return self.sect.world.agenda.due(f"steward:{steward.unlock}")

    def set_due(self, steward: Steward, time: int | None) -> None:
        self.sect.world.agenda.set(f"steward:{steward.unlock}", time)

    def wake(self, steward: Steward, time: int | None = None) -> None:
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
        return (self.save_up(step.what, step.cost) or step) if isinstance(step, Action) else step

    def first_affordable(self, deeds: Iterable[Action]) -> Step | None:
        """Failing that, a rest that tells of the deed that can be paid for soonest. None with no deeds."""
        rests = []
        for deed in deeds:
            if (rest := self.save_up(deed.what, deed.cost)) is None:
                return deed
            rests.append(rest)
        if not rests:
            return None
        return any_of(min(rests, key=lambda rest: first_holds(self.sect, rest.watches[0]) or inf).why, rests)

    def save_up(self, what: Message, cost: Cost) -> Wait | None:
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

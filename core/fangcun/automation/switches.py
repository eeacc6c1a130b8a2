"""Switching a steward on and off, and waking those that are on."""

from collections.abc import Callable
from decimal import Decimal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import GAUGES, Watch, first_holds, is_watchable
from fangcun.automation.steward import Steward
from fangcun.kernel.checks import require
from fangcun.kernel.clock import next_multiple
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import Command, Event
from fangcun.kernel.stock import Stock
from fangcun.sect.sect import Sect

_LONGEST_MESSAGE = 4096
"""The most bytes that a saved message may take. It is several times what any steward says."""

feature = Feature[AutomationContext]()


class SetSteward(Command, tag="set_steward"):
    """Switch a steward on or off by its id. It keeps its settings while it is off."""

    steward: str
    on: bool = True


class StewardSet(Event, tag="steward_set"):
    steward: str
    on: bool


@feature.command(SetSteward)
def set_steward(automation: AutomationContext, command: SetSteward) -> None:
    steward = automation.stewards.get(command.steward)
    if steward is None:
        raise Refused("refused.no_such_steward", id=command.steward[:80])
    automation.require_open(command.steward)
    if steward.on != command.on:
        steward.on, steward.resting, steward.watches = command.on, None, []
        automation.set_due(steward, None)
        automation.wake_all()
        automation.sect.world.report(StewardSet(command.steward, command.on))


@feature.reaction(Event)
def _wake_on_event(automation: AutomationContext, event: Event) -> None:
    for steward in automation.woken_by.get(type(event), ()):
        automation.wake(steward, next_multiple(automation.sect.now, steward.pace))


class _WatchReading(Struct):
    """A watch, with the value that its gauge had when last read."""

    watch: Watch
    read: Callable[[Sect, str], Stock | Decimal | int]
    seen: Stock | Decimal | int | None = None


@feature.settler
def _wake_on_watch(automation: AutomationContext) -> None:
    """Wake each steward at the time when one of its watches will hold.

    This only ever brings a turn forward, so running it once more after a load changes nothing.
    """
    for steward in automation.stewards.values():
        if steward.watches:
            follow_watches(automation, steward)


def follow_watches(automation: AutomationContext, steward: Steward) -> None:
    """Each turn makes a new list of watches. Until the next, any whose gauge has not changed is skipped."""
    sect = automation.sect
    memo: tuple[list[Watch], list[_WatchReading]] | None = automation.memos.get(steward.unlock)
    if memo is None or memo[0] is not steward.watches:
        readings = [
            _WatchReading(watch, GAUGES[watch.gauge].figure or GAUGES[watch.gauge].read)
            for watch in steward.watches
        ]
        memo = automation.memos[steward.unlock] = steward.watches, readings
    for reading in memo[1]:
        seen = reading.read(sect, reading.watch.subject)
        if seen != reading.seen:
            reading.seen = replace(seen) if isinstance(seen, Stock) else seen
            if time := first_holds(sect, reading.watch):
                automation.wake(steward, time)


def is_short_enough(said: Message | None) -> bool:
    """True if a saved message is small enough for a steward to have written it and a page to draw it."""
    return len(msgspec.json.encode(said)) <= _LONGEST_MESSAGE


@feature.check
def _check(automation: AutomationContext) -> None:
    for steward in automation.stewards.values():
        where = f"automation.stewards.{steward.unlock}"
        require(all(is_watchable(watch) for watch in steward.watches), where)
        require(all(entry.time <= automation.sect.now for entry in steward.log), where)
        require(
            all(is_short_enough(entry.what) and is_short_enough(entry.why) for entry in steward.log), where
        )
        require(is_short_enough(steward.resting), where)
        require(steward.on == (automation.due(steward) is not None), where)

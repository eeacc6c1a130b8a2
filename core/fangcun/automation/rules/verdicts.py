"""Whether each rule holds now, and what it would do or why it does nothing.

Rules cannot undo each other in a loop. Of the rules that hold and change the same setting, only the first
counts, and a rule that has changed a setting must wait before it does so again. Every other action uses
something up.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import GAUGES, SINCE_FIRED, Watch, first_holds, holds
from fangcun.automation.rules.actions import VERBS
from fangcun.automation.rules.rule import Rule
from fangcun.automation.steps import Action, Step, Wait
from fangcun.content.automation.automation import AUTOMATION
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Count, State
from fangcun.sect.sect import Sect


class Slot(State):
    """A saved rule, with when it was written, when it last fired, and how often it has fired."""

    rule: Rule
    written: Count = 0
    fired: Count | None = None
    times: Count = 0

    def watches(self) -> list[Watch]:
        """Its conditions, with "since fired" counted from its last firing, or else from its writing."""
        since = str(self.written if self.fired is None else self.fired)
        return [replace(c, subject=since) if c.gauge == SINCE_FIRED else c for c in self.rule.conditions]


class Verdict(NamedTuple):
    met: list[bool]
    """Whether each of the rule's conditions is met."""
    holds: bool
    step: Step


def verdicts(automation: AutomationContext, slots: Sequence[Slot]) -> Iterator[Verdict]:
    sect = automation.sect
    setters: dict[str, tuple[int, list[Watch]]] = {}
    for number, slot in enumerate(slots, start=1):
        rule, verb, watches = slot.rule, VERBS[slot.rule.action.verb], slot.watches()
        met = [holds(sect, watch) for watch in watches]
        holding = all(met) if rule.join == "and" else any(met)
        setting = verb.setting(rule.action.subject) if verb.setting else None
        step: Step
        if not rule.on:
            step = Wait(Message("rest.rule_off"))
        elif not holding and rule.join == "and":
            first = met.index(False)
            step = _until(sect, message("rest.unmet", number=first + 1), [watches[first]])
        elif not holding:
            step = _until(sect, Message("rest.none_met"), watches)
        elif setting in setters:
            above, its_watches = setters[setting]
            ending = [replace(each, below=not each.below) for each in its_watches if holds(sect, each)]
            step = _until(sect, message("rest.overruled", number=above), ending)
        else:
            step = automation.afford(verb.plan(automation, rule.action, message("why.rule", number=number)))
            if setting:
                setters[setting] = number, watches
                step = _with_cooldown(sect, slot, step)
        yield Verdict(met, holding, step)


def _with_cooldown(sect: Sect, slot: Slot, step: Step) -> Step:
    until = 0 if slot.fired is None else slot.fired + AUTOMATION.rule_cooldown_minutes * MINUTE
    if isinstance(step, Action) and until > sect.now:
        return Wait(message("rest.just_fired", minutes=AUTOMATION.rule_cooldown_minutes), until=until)
    return step


def _until(sect: Sect, why: Message, watches: list[Watch]) -> Wait:
    """Wait for any of the conditions. Timers run at a fixed pace, so they become a time to wake at."""
    timers = [watch for watch in watches if GAUGES[watch.gauge].family == "timer"]
    until = min(filter(None, (first_holds(sect, watch) for watch in timers)), default=None)
    return Wait(why, [watch for watch in watches if watch not in timers], until)

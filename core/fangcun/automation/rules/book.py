"""The player's rules, in order, as one steward."""

from decimal import Decimal
from functools import partial
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from fangcun.automation.context import AutomationContext
from fangcun.automation.rules.rule import Rule, checked_rule
from fangcun.automation.rules.text import read_rule, read_rules
from fangcun.automation.rules.verdicts import Slot, verdicts
from fangcun.automation.steps import Action, Step, Wait, any_of
from fangcun.automation.steward import Steward
from fangcun.automation.switches import StewardSet
from fangcun.content.automation.automation import AUTOMATION, PRESETS
from fangcun.kernel.checks import require
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.halls.levels import LevelsBought
from fangcun.sect.halls.nodes import NodesBought
from fangcun.sect.production.recipes import RecipesSet
from fangcun.sect.realms.gates import CeremonyHeld
from fangcun.sect.sect import Sect

MOST_SAVED_RULES = 8
"""The most rules that a save may hold, and so the most slots that a sect may earn.

It is not in the content tables, because a check on load must not depend on a tunable number.
"""


class SetRules(Command, tag="set_rules"):
    """Replace all the rules. A rule that was already there keeps its record of firings."""

    rules: list[Rule]


class AddPreset(Command, tag="add_preset"):
    preset: str


class PasteRules(Command, tag="paste_rules"):
    """Replace all rules with those of a copied text."""

    text: str


class RulesSet(Event, tag="rules_set"):
    count: int


def _first_slots() -> list[Slot]:
    return [Slot(read_rule(next(iter(PRESETS.values())).rule))]


class RuleBook(Steward):
    unlock = "rules"
    feature = Feature[AutomationContext]()
    wakes_on = (LevelsBought, NodesBought, RecipesSet, CeremonyHeld, StewardSet)

    slots: Annotated[list[Slot], Meta(max_length=MOST_SAVED_RULES)] = field(default_factory=_first_slots)

    def rules(self) -> list[Rule]:
        return [slot.rule for slot in self.slots]

    def next_step(self, automation: AutomationContext) -> Step:
        waits: list[Wait] = []
        reasons: list[tuple[bool, int, Message]] = []
        for slot, verdict in zip(self.slots, verdicts(automation, self.slots), strict=True):
            if isinstance(verdict.step, Action):
                return verdict.step._replace(on_done=partial(_note_firing, slot, automation.sect.now))
            waits.append(verdict.step)
            if slot.rule.on:
                reasons.append((not verdict.holds, len(waits), verdict.step.why))
        if not reasons:
            return Wait(Message("rest.all_rules_off" if self.slots else "rest.no_rules"))
        # Report the reason of the first rule that holds, or else of the first that is switched on.
        _, number, why = min(reasons)
        return any_of(why if len(waits) == 1 else message("rest.of_rule", number=number, why=why), waits)


def rule_slots(sect: Sect) -> int:
    earned = int(sect.stat("rule_slots", Decimal(AUTOMATION.first_rule_slots)))
    return min(AUTOMATION.most_rule_slots, earned)


def _note_firing(slot: Slot, now: int) -> None:
    slot.fired, slot.times = now, slot.times + 1


@RuleBook.feature.command(SetRules)
def set_rules(automation: AutomationContext, command: SetRules) -> None:
    sect, old = automation.sect, list(automation.steward(RuleBook).slots)
    limit = max(rule_slots(sect), len(old))
    if len(command.rules) > limit:
        raise Refused("refused.rule_slots", limit=limit, count=len(command.rules))
    slots = []
    for number, given in enumerate(command.rules, start=1):
        try:
            rule = checked_rule(automation, given)
        except Refused as fault:
            raise Refused("refused.in_rule", number=number, fault=fault.reason) from None
        same = next((i for i, slot in enumerate(old) if replace(slot.rule, on=rule.on) == rule), None)
        slots.append(Slot(rule, sect.now) if same is None else replace(old.pop(same), rule=rule))
    automation.adjust(RuleBook).slots = slots
    sect.world.report(RulesSet(len(slots)))


@RuleBook.feature.command(AddPreset)
def _add_preset(automation: AutomationContext, command: AddPreset) -> None:
    if command.preset not in PRESETS:
        raise Refused("refused.no_such_preset", id=command.preset[:80])
    set_rules(
        automation, SetRules([*automation.steward(RuleBook).rules(), read_rule(PRESETS[command.preset].rule)])
    )


@RuleBook.feature.command(PasteRules)
def _paste(automation: AutomationContext, command: PasteRules) -> None:
    set_rules(automation, SetRules(read_rules(automation, command.text)))


@RuleBook.feature.check
def _check(automation: AutomationContext) -> None:
    for index, slot in enumerate(automation.steward(RuleBook).slots):
        where = f"automation.stewards.rules.slots[{index}]"
        try:
            checked = checked_rule(automation, slot.rule)
        except Refused as fault:
            raise Refused("state.bad_rule", where=where, fault=fault.reason) from None
        require(checked == slot.rule and max(slot.written, slot.fired or 0) <= automation.sect.now, where)

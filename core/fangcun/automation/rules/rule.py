"""One rule, and what makes it well formed."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import GAUGES, Watch, checked_amount
from fangcun.automation.menus import Menu
from fangcun.automation.rules.actions import VERBS, RuleAction
from fangcun.content.automation.automation import AUTOMATION
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import State


class Rule(State):
    action: RuleAction
    conditions: list[Watch] = []
    """A rule with no conditions always holds."""
    join: Literal["and", "or"] = "and"
    on: bool = True


def checked_rule(automation: AutomationContext, rule: Rule) -> Rule:
    """Return a copy of the rule in canonical form, or raise `Refused` saying what is wrong with it."""
    if len(rule.conditions) > AUTOMATION.conditions:
        raise Refused("fault.many_conditions", limit=AUTOMATION.conditions)
    conditions = [_checked_condition(automation, each) for each in rule.conditions]
    action = rule.action
    require_word(action.verb, VERBS, "fault.verb")
    _check_subject(automation, action.verb, action.subject, VERBS[action.verb].menu)
    if action.share != 100 and not VERBS[action.verb].buys:
        raise Refused("fault.no_share", word=action.verb)
    return Rule(replace(action), conditions, rule.join if len(conditions) > 1 else "and", rule.on)


def require_word(word: str, known: Mapping[str, object], fault: str) -> None:
    if word not in known:
        raise Refused(fault, word=word[:40])


def _checked_condition(automation: AutomationContext, condition: Watch) -> Watch:
    require_word(condition.gauge, GAUGES, "fault.gauge")
    _check_subject(automation, condition.gauge, condition.subject, GAUGES[condition.gauge].menu)
    return replace(condition, value=checked_amount(condition.value, signed=condition.gauge == "flow"))


def _check_subject(automation: AutomationContext, word: str, subject: str, menu: Menu | None) -> None:
    if menu is None:
        if subject:
            raise Refused("fault.extra", word=subject[:40])
    elif not subject:
        raise Refused("fault.no_subject", word=word, menu=Message(f"menu_of.{menu}"))
    elif subject not in automation.menu(menu):
        raise Refused("fault.subject", word=subject[:40], menu=Message(f"menu_of.{menu}"))

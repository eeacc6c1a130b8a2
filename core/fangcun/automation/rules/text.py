"""Rules as text, to copy and paste. docs/players/automation.md gives the format."""

import re
import unicodedata
from decimal import Decimal

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import Watch
from fangcun.automation.rules.actions import RuleAction
from fangcun.automation.rules.rule import Rule, checked_rule
from fangcun.kernel.messages import Refused

HEADING, VERSION = "fangcun-rules", "1"
LONGEST = 10_000

_WORD = re.compile(r"[<>=]+|[^\s<>=]+")
_NUMBER = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,40})?(e[+-]?[0-9]{1,6})?")
_SHARE = re.compile(r"(100|[1-9][0-9]?)%")
_TESTS = {">=": False, "<": True}


def write_rules(rules: list[Rule]) -> str:
    return "\n".join([f"{HEADING} {VERSION}", *map(_write_rule, rules)])


def read_rules(automation: AutomationContext, text: str) -> list[Rule]:
    """Case, spacing, full-width forms, blank lines and anything after a # make no difference."""
    if len(text) > LONGEST:
        raise Refused("fault.too_long", limit=LONGEST)
    plain = unicodedata.normalize("NFKC", text.removeprefix("\ufeff")).lower()
    lines = [(number, line.partition("#")[0]) for number, line in enumerate(plain.splitlines(), start=1)]
    lines = [(number, line) for number, line in lines if line.strip()]
    heading = lines[0][1].split() if lines else []
    if len(heading) != 2 or heading[0] != HEADING:
        raise Refused("fault.heading", heading=f"{HEADING} {VERSION}")
    if heading[1] != VERSION:
        raise Refused("fault.version", version=heading[1][:40], known=VERSION)
    rules = []
    for number, line in lines[1:]:
        try:
            rules.append(checked_rule(automation, read_rule(line)))
        except Refused as fault:
            raise Refused("refused.in_line", line=number, fault=fault.reason) from None
    return rules


def read_rule(line: str) -> Rule:
    """Parse one line. This checks only the grammar: `checked_rule` checks the words."""
    words = _WORD.findall(line)
    on = words[:1] != ["off"]
    words = words if on else words[1:]
    if "then" not in words[:-1]:
        raise Refused("fault.no_action")
    split = words.index("then")
    head, action = words[:split], _read_action(words[split + 1 :])
    if head == ["always"]:
        return Rule(action, on=on)
    if head[:1] != ["when"]:
        raise Refused("fault.opening")
    if "and" in head and "or" in head:
        raise Refused("fault.mixed")
    clauses: list[list[str]] = []
    for word in head:
        if not clauses or word in ("and", "or"):
            clauses.append([])
        else:
            clauses[-1].append(word)
    return Rule(action, [_read_condition(each) for each in clauses], "or" if "or" in head else "and", on)


def _read_condition(words: list[str]) -> Watch:
    if len(words) not in (3, 4) or words[-2] not in _TESTS:
        raise Refused("fault.condition", text=" ".join(words)[:80])
    gauge, *subject, test, value = words
    if not _NUMBER.fullmatch(value):
        raise Refused("fault.number", word=value[:40])
    return Watch(gauge, Decimal(value), "".join(subject), _TESTS[test])


def _read_action(words: list[str]) -> RuleAction:
    verb, *others = words
    share = 100
    if others and others[-1].endswith("%"):
        if not _SHARE.fullmatch(others[-1]):
            raise Refused("fault.share", word=others[-1][:40])
        share = int(others.pop()[:-1])
    if len(others) > 1:
        raise Refused("fault.extra", word=others[1][:40])
    return RuleAction(verb, "".join(others), share)


def _write_rule(rule: Rule) -> str:
    clauses = [
        _joined(
            each.gauge, each.subject, "<" if each.below else ">=", str(each.value).lower().replace("+", "")
        )
        for each in rule.conditions
    ]
    head = "when " + f" {rule.join} ".join(clauses) if clauses else "always"
    action = rule.action
    share = "" if action.share == 100 else f"{action.share}%"
    return _joined("" if rule.on else "off", head, "then", action.verb, action.subject, share)


def _joined(*words: str) -> str:
    return " ".join(word for word in words if word)

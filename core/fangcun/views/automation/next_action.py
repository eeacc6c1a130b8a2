"""The sentence that announces what a steward or a rule is about to do."""

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action
from fangcun.automation.steward import Steward
from fangcun.kernel.clock import GRID
from fangcun.kernel.messages import Duration
from fangcun.text.translator import Translator


def next_action_text(
    automation: AutomationContext, translator: Translator, steward: Steward, action: Action
) -> str:
    """Describe an action that could be done now, and say when the steward will get to it."""
    due, now = automation.due(steward), automation.sect.now
    if due is None:
        return translator.text("rule_page.would", what=action.what)
    if due - now > GRID:
        return translator.text("rule_page.later", what=action.what, time=Duration(due - now))
    return translator.text("rule_page.next", what=action.what)

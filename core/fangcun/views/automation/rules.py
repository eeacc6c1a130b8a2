"""The rules' page: each rule in words, whether it holds, when it last fired and why it does not now."""

from decimal import Decimal

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import GAUGES, Watch, first_holds, reading
from fangcun.automation.rules.actions import VERBS, RuleAction
from fangcun.automation.rules.book import RuleBook, rule_slots
from fangcun.automation.rules.rule import Rule
from fangcun.automation.rules.text import write_rules
from fangcun.automation.rules.verdicts import Slot, Verdict, verdicts
from fangcun.automation.steps import Action
from fangcun.content.automation.automation import AUTOMATION
from fangcun.kernel.messages import Percent
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ago, joined, wait_text
from fangcun.views.automation.next_action import next_action_text
from fangcun.views.automation.rule_menus import subject_name
from fangcun.views.common.amounts import AmountEntry, amount_entry
from fangcun.views.context import ViewContext


class ConditionLine(View):
    text: str
    now: str
    met: bool
    amount: AmountEntry


class RuleCard(View):
    rule: Rule
    """The rule itself, which the page edits and sends back."""
    conditions: list[ConditionLine]
    action: str
    holds: bool
    outlook: str
    record: str


class RulesView(View):
    cards: list[RuleCard]
    free_slots: int
    slots: str
    text: str


def draw(context: ViewContext, params: Params) -> RulesView:
    automation, translator = context.game.automation, context.translator
    book, slots = automation.steward(RuleBook), rule_slots(automation.sect)
    judged = zip(book.slots, verdicts(automation, book.slots), strict=True)
    key = "rule_page.slots" if slots < AUTOMATION.most_rule_slots else "rule_page.all_slots"
    return RulesView(
        cards=[_card(automation, translator, slot, verdict) for slot, verdict in judged],
        free_slots=max(0, slots - len(book.slots)),
        slots=translator.text(key, used=len(book.slots), count=slots, most=AUTOMATION.most_rule_slots),
        text=write_rules(book.rules()),
    )


def _card(automation: AutomationContext, translator: Translator, slot: Slot, verdict: Verdict) -> RuleCard:
    record = translator.text("rule_page.never_fired")
    if slot.fired is not None:
        when = ago(translator, automation.sect.now - slot.fired)
        record = translator.text("rule_page.fired", when=when, count=slot.times)
    conditions = zip(slot.watches(), verdict.met, strict=True)
    return RuleCard(
        rule=slot.rule,
        conditions=[_condition(automation, translator, watch, met) for watch, met in conditions],
        action=_action(automation, translator, slot.rule.action),
        holds=verdict.holds,
        outlook=_outlook(automation, translator, verdict),
        record=record,
    )


def _condition(
    automation: AutomationContext, translator: Translator, watch: Watch, met: bool
) -> ConditionLine:
    gauge, now = GAUGES[watch.gauge], reading(automation.sect, watch)
    text = translator.text(
        f"gauge.{watch.gauge}.text",
        subject=subject_name(automation, translator, gauge.menu, watch.subject),
        test="<" if watch.below else "≥",
        value=translator.number(watch.value),
    )
    shown = translator.number(now) if gauge.family == "rate" else translator.whole(now)
    return ConditionLine(
        text, translator.text("rule_page.now", value=shown), met, amount_entry(translator, watch.value)
    )


def _action(automation: AutomationContext, translator: Translator, action: RuleAction) -> str:
    subject = subject_name(automation, translator, VERBS[action.verb].menu, action.subject)
    text = translator.text(f"verb.{action.verb}.text", subject=subject)
    if action.share == 100:
        return text
    return translator.text("rule_page.within", action=text, share=Percent(Decimal(action.share) / 100))


def _outlook(automation: AutomationContext, translator: Translator, verdict: Verdict) -> str:
    step, sect = verdict.step, automation.sect
    if isinstance(step, Action):
        return next_action_text(automation, translator, automation.steward(RuleBook), step)
    time = min(
        filter(None, [step.until, *(first_holds(sect, watch) for watch in step.watches)]), default=None
    )
    return joined(
        translator, translator.say(step.why), "" if time is None else wait_text(translator, time - sect.now)
    )

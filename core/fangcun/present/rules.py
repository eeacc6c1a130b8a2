"""The rules' page: each rule in words, whether it holds, when it last fired and why it does not now."""

from decimal import Decimal

from fangcun.automation.gauges import GAUGES, Watch, first_holds, reading
from fangcun.automation.office import Office, Steward
from fangcun.automation.rules.actions import VERBS, RuleAction
from fangcun.automation.rules.book import RuleBook, rule_slots
from fangcun.automation.rules.rule import Rule
from fangcun.automation.rules.text import write_rules
from fangcun.automation.rules.verdicts import Slot, Verdict, verdicts
from fangcun.automation.steps import Deed
from fangcun.content.automation import AUTOMATION
from fangcun.content.words import Words
from fangcun.kernel.clock import GRID
from fangcun.kernel.messages import Duration, Percent
from fangcun.present.amounts import AmountEntry, amount_entry
from fangcun.present.parts import ago, joined, wait_text
from fangcun.present.rule_menus import subject_name
from fangcun.present.screen import Params, Scene, View


class ConditionLine(View):
    text: str
    now: str
    met: bool
    amount: AmountEntry


class RuleCard(View):
    rule: Rule
    """As the page sends it back."""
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


def draw(scene: Scene, params: Params) -> RulesView:
    office, words = scene.game.office, scene.words
    book, slots = office.steward(RuleBook), rule_slots(office.sect)
    judged = zip(book.slots, verdicts(office, book.slots), strict=True)
    key = "rule_page.slots" if slots < AUTOMATION.most_rule_slots else "rule_page.all_slots"
    return RulesView(
        cards=[_card(office, words, slot, verdict) for slot, verdict in judged],
        free_slots=max(0, slots - len(book.slots)),
        slots=words.text(key, used=len(book.slots), count=slots, most=AUTOMATION.most_rule_slots),
        text=write_rules(book.rules()),
    )


def _card(office: Office, words: Words, slot: Slot, verdict: Verdict) -> RuleCard:
    record = words.text("rule_page.never_fired")
    if slot.fired is not None:
        when = ago(words, office.sect.now - slot.fired)
        record = words.text("rule_page.fired", when=when, count=slot.times)
    conditions = zip(slot.watches(), verdict.met, strict=True)
    return RuleCard(
        rule=slot.rule,
        conditions=[_condition(office, words, watch, met) for watch, met in conditions],
        action=_action(office, words, slot.rule.action),
        holds=verdict.holds,
        outlook=_outlook(office, words, verdict),
        record=record,
    )


def _condition(office: Office, words: Words, watch: Watch, met: bool) -> ConditionLine:
    gauge, now = GAUGES[watch.gauge], reading(office.sect, watch)
    text = words.text(
        f"gauge.{watch.gauge}.text",
        subject=subject_name(office, words, gauge.menu, watch.subject),
        test="<" if watch.below else "≥",
        value=words.number(watch.value),
    )
    shown = words.number(now) if gauge.family == "rate" else words.whole(now)
    return ConditionLine(
        text, words.text("rule_page.now", value=shown), met, amount_entry(words, watch.value)
    )


def _action(office: Office, words: Words, action: RuleAction) -> str:
    subject = subject_name(office, words, VERBS[action.verb].menu, action.subject)
    text = words.text(f"verb.{action.verb}.text", subject=subject)
    if action.share == 100:
        return text
    return words.text("rule_page.within", action=text, share=Percent(Decimal(action.share) / 100))


def announced(office: Office, words: Words, steward: Steward, deed: Deed) -> str:
    """A deed that could be done now, and when the steward will come to it."""
    due, now = office.due(steward), office.sect.now
    if due is None:
        return words.text("rule_page.would", what=deed.what)
    if due - now > GRID:
        return words.text("rule_page.later", what=deed.what, time=Duration(due - now))
    return words.text("rule_page.next", what=deed.what)


def _outlook(office: Office, words: Words, verdict: Verdict) -> str:
    step, sect = verdict.step, office.sect
    if isinstance(step, Deed):
        return announced(office, words, office.steward(RuleBook), step)
    time = min(
        filter(None, [step.until, *(first_holds(sect, watch) for watch in step.watches)]), default=None
    )
    return joined(words, words.say(step.why), "" if time is None else wait_text(words, time - sect.now))

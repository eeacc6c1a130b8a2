"""The screen that explains a rate in the header: each hall's share of qi, or the rate's multipliers."""

from math import prod
from typing import Literal

from fangcun.content.halls.halls import HALLS
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Breakdown, Modifier, Scopes
from fangcun.kernel.numbers import ONE
from fangcun.sect.income import explain_cultivation, explain_hall_qi, explain_insight, hall_qi
from fangcun.sect.sect import Sect, hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, BreakdownView, per_hour, rate_breakdown
from fangcun.views.common.formula import formula
from fangcun.views.context import ViewContext

NAMED_BEFORE_UNLOCK = 3
_ANY_HALL = (ALL, *(f"hall:{hall}" for hall in HALLS))


class RateParams(Params):
    rate: Literal["qi", "cultivation", "insight"] = "qi"
    hall: str | None = None
    """The hall whose qi to explain. With None, the view lists every hall's share."""


class HallShare(View):
    hall: str
    name: str
    rate: str
    share: float
    percent: str


class RateView(View):
    title: str
    total: str
    shares: list[HallShare]
    breakdown: BreakdownView | None
    note: str


def draw(context: ViewContext, params: RateParams) -> RateView:
    sect, translator = context.game.sect, context.translator
    title = translator.text(f"currency.{params.rate}")
    if params.rate == "cultivation":
        shown = opened(sect, translator, explain_cultivation(sect), "cultivation", _ANY_HALL)
    elif params.rate == "insight":
        breakdown = explain_insight(sect)
        shown = opened(sect, translator, breakdown, "insight", _ANY_HALL)
        shown.base, shown.total = per_hour(translator, breakdown.base), per_hour(translator, breakdown.total)
    elif params.hall in HALLS:
        title = translator.say(hall_name(params.hall))
        shown = opened(
            sect, translator, explain_hall_qi(sect, params.hall), "qi", sect.hall_scopes(params.hall)
        )
    else:
        total = translator.per_second(sect.state.qi.rate)
        return RateView(title, total, _shares(sect, translator), None, translator.text("breakdown.pick_hall"))
    note = translator.text("breakdown.full" if sect.has("breakdown") else "breakdown.abridged")
    return RateView(title, shown.total, [], shown, note)


def opened(
    sect: Sect, translator: Translator, breakdown: Breakdown, stat: str, scopes: Scopes
) -> BreakdownView:
    """The view of a breakdown. Until the full formula is unlocked, the smaller multipliers are merged."""
    if not sect.has("breakdown"):
        return rate_breakdown(translator, abridged(breakdown, NAMED_BEFORE_UNLOCK))
    shown = rate_breakdown(translator, breakdown)
    shown.groups = formula(sect, translator, breakdown, stat, scopes)
    return shown


def abridged(breakdown: Breakdown, named: int) -> Breakdown:
    """The same total, with the `named` greatest multipliers and one more for the rest."""
    added = [step for step in breakdown.steps if step.operation == "add"]
    factors = [step for step in breakdown.steps if step.operation == "multiply" and step.value != ONE]
    factors.sort(key=lambda step: step.value, reverse=True)
    if len(factors) > named + 1:
        rest = prod((step.value for step in factors[named:]), start=ONE)
        factors[named:] = [Modifier(Message("breakdown.rest"), factors[0].stat, ALL, "multiply", rest)]
    return breakdown._replace(steps=added + factors)


def _shares(sect: Sect, translator: Translator) -> list[HallShare]:
    rates = sorted(((hall_qi(sect, hall.id), hall.id) for hall, _ in sect.built()), reverse=True)
    total = sum(rate for rate, _ in rates)
    shares = []
    for rate, hall in rates:
        share = (rate / total).quantize(TENTH_OF_A_PERCENT)
        percent = translator.percent(share) if share else "<" + translator.percent(TENTH_OF_A_PERCENT)
        shares.append(
            HallShare(
                hall, translator.say(hall_name(hall)), translator.per_second(rate), float(share), percent
            )
        )
    return shares

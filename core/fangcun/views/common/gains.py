"""Puts a previewed gain into words: as shares of the whole sect's rates, and as a time to pay back."""

from decimal import Decimal

from fangcun.game.previews.preview import Gain
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.kernel.numbers import ONE
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, joined, signed_percent

YEAR = 365 * DAY
_SMALLEST_SHARE = Decimal("0.00001")
_PERCENT = Decimal("0.01")
_UNITS = (
    (YEAR, "gain.years"),
    (DAY, "unit.days"),
    (HOUR, "unit.hours"),
    (MINUTE, "unit.minutes"),
    (SECOND, "unit.seconds"),
)


class GainLine(View):
    text: str
    loss: bool


def share_text(translator: Translator, share: Decimal) -> str:
    """Write a share as a signed percentage. A very small one, such as one hall's, gets two more decimals."""
    if abs(share) >= TENTH_OF_A_PERCENT or not share:
        return signed_percent(translator, share)
    if abs(share) < _SMALLEST_SHARE:
        return "<" + translator.percent(_SMALLEST_SHARE) if share > 0 else translator.text("gain.slight_fall")
    return ("-" if share < 0 else "+") + translator.percent(abs(share).quantize(_SMALLEST_SHARE))


def whole_percent(translator: Translator, share: Decimal) -> str:
    """A part of the sect's income. One too small to show is written "<1%"."""
    percent = share.quantize(_PERCENT)
    return translator.percent(percent) if percent else "<" + translator.percent(_PERCENT)


def gain_lines(translator: Translator, gain: Gain) -> list[GainLine]:
    """Income, and insight too if it changes by a tenth of a percent or more."""
    lines, insight = [GainLine(income_share(translator, gain), gain.qi.amount < 0)], gain.insight.share
    if abs(insight) >= TENTH_OF_A_PERCENT:
        lines.append(
            GainLine(translator.text("gain.insight", share=signed_percent(translator, insight)), insight < 0)
        )
    return lines


def income_share(translator: Translator, gain: Gain) -> str:
    key = "gain.pocket_qi" if gain.in_pocket else "gain.qi"
    return translator.text(key, share=share_text(translator, gain.qi.share))


def return_on(translator: Translator, price: Decimal, gain: Gain) -> str:
    """The qi a second that a purchase adds, and its payback.

    The payback leaves out passing boosts, so while one lasts the rate without it is told too.
    """
    rate, steady = translator.per_second(gain.qi.amount), translator.per_second(gain.steady_qi.amount)
    if rate != steady:
        rate = translator.text("gain.boosted", rate=rate, steady=steady)
    return joined(translator, rate, payback_text(translator, payback_ms(price, gain)))


def payback_ms(price: Decimal, gain: Gain) -> Decimal | None:
    """How long the added income takes to earn the price, without passing boosts. None if it adds none."""
    added = gain.steady_qi.amount
    return price / added * 1000 if added > 0 else None


def payback_text(translator: Translator, payback: Decimal | None, *, brief: bool = False) -> str:
    """Write a payback time, rounded to the largest unit that fits into it at least twice."""
    if payback is None:
        return translator.text("gain.no_payback")
    unit, name = next((each for each in _UNITS if payback >= 2 * each[0]), _UNITS[-1])
    time = translator.text(name, count=translator.count(max(ONE, (payback / unit).to_integral_value())))
    return translator.text("gain.brief_payback" if brief else "gain.payback", time=time)

"""Puts a previewed gain into words: as shares of the whole sect's rates, and as a time to pay back."""

from decimal import Decimal

from fangcun.content.words import Words
from fangcun.game.preview import Gain
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.kernel.numbers import ONE
from fangcun.present.parts import TENTH_OF_A_PERCENT, joined, signed_percent
from fangcun.present.screen import View

YEAR = 365 * DAY
_SMALLEST_SHARE = Decimal("0.00001")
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


def share_text(words: Words, share: Decimal) -> str:
    """One hall may be a sliver of the sect, so a small share gets two more decimals."""
    if abs(share) >= TENTH_OF_A_PERCENT or not share:
        return signed_percent(words, share)
    if abs(share) < _SMALLEST_SHARE:
        return "<" + words.percent(_SMALLEST_SHARE) if share > 0 else words.text("gain.slight_fall")
    return ("-" if share < 0 else "+") + words.percent(abs(share).quantize(_SMALLEST_SHARE))


def gain_lines(words: Words, gain: Gain) -> list[GainLine]:
    """Income, and insight too if it changes by a tenth of a percent or more."""
    lines, insight = [GainLine(income_share(words, gain), gain.qi.amount < 0)], gain.insight.share
    if abs(insight) >= TENTH_OF_A_PERCENT:
        lines.append(GainLine(words.text("gain.insight", share=signed_percent(words, insight)), insight < 0))
    return lines


def income_share(words: Words, gain: Gain) -> str:
    return words.text("gain.qi", share=share_text(words, gain.qi.share))


def return_on(words: Words, price: Decimal, gain: Gain) -> str:
    """The qi a second that a purchase adds, and its payback.

    The payback leaves out passing boosts, so while one lasts the rate without it is told too.
    """
    rate, steady = words.per_second(gain.qi.amount), words.per_second(gain.steady_qi.amount)
    if rate != steady:
        rate = words.text("gain.boosted", rate=rate, steady=steady)
    return joined(words, rate, payback_text(words, payback_ms(price, gain)))


def payback_ms(price: Decimal, gain: Gain) -> Decimal | None:
    """How long the added income takes to earn the price, without passing boosts. None if it adds none."""
    added = gain.steady_qi.amount
    return price / added * 1000 if added > 0 else None


def payback_text(words: Words, payback: Decimal | None, *, brief: bool = False) -> str:
    """To the nearest of the largest unit that it holds twice."""
    if payback is None:
        return words.text("gain.no_payback")
    unit, name = next((each for each in _UNITS if payback >= 2 * each[0]), _UNITS[-1])
    time = words.text(name, count=words.count(max(ONE, (payback / unit).to_integral_value())))
    return words.text("gain.brief_payback" if brief else "gain.payback", time=time)

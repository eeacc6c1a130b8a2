"""The small views that many screens share, each drawn by one component of the pages' kit."""

from decimal import ROUND_DOWN, Decimal

from fangcun.content.words import Words
from fangcun.kernel.messages import Amount, Duration
from fangcun.kernel.modifiers import Breakdown
from fangcun.kernel.numbers import log10
from fangcun.present.screen import View
from fangcun.sect.goals import Goal
from fangcun.sect.offers import share_paid
from fangcun.sect.sect import Sect, item_name


class ProgressView(View):
    share: float
    text: str


class ItemAmount(View):
    id: str
    name: str
    amount: str
    short: bool = False


class OfferView(View):
    icon: str
    currency: str
    price: str
    note: str
    """What it gains, and the wait or what is missing."""
    share: float
    affordable: bool


class BreakdownStep(View):
    source: str
    value: str


class BreakdownView(View):
    base: str
    steps: list[BreakdownStep]
    total: str


def joined(words: Words, first: str, second: str) -> str:
    return words.text("ui.joined", first=first, second=second) if first and second else first or second


def signed_percent(words: Words, share: Decimal) -> str:
    share = share.quantize(Decimal("0.001")) if abs(share) < 1 else share
    return ("-" if share < 0 else "+") + words.percent(abs(share))


def progress_view(words: Words, done: Decimal | int, target: Decimal | int) -> ProgressView:
    text = words.text("ui.progress", done=words.whole(Decimal(done)), target=words.price(target))
    return ProgressView(min(1.0, float(Decimal(done) / target)), text)


def goal_progress(words: Words, goal: Goal) -> ProgressView:
    progress = progress_view(words, goal.done, goal.total)
    if goal.by_magnitude and goal.done < goal.total:
        progress.share = max(0.0, log10(Decimal(goal.done))) / log10(Decimal(goal.total))
    return progress


def bill(sect: Sect, words: Words, items: dict[str, Decimal]) -> list[ItemAmount]:
    """The items of a price. One that falls short also shows how much is in hand."""
    amounts = []
    for item, need in items.items():
        held = sect.held(item)
        amount = progress_view(words, held, need).text if held < need else words.price(need)
        amounts.append(ItemAmount(item, words.say(item_name(item)), amount, held < need))
    return amounts


def offer_view(sect: Sect, words: Words, qi: Decimal, items: dict[str, Decimal], gain: str) -> OfferView:
    wait = sect.wait_for(qi, items)
    note = "" if wait == 0 else _obstacle(sect, words, items) if wait is None else wait_text(words, wait)
    return OfferView(
        icon="qi",
        currency=words.text("currency.qi"),
        price=words.price(qi),
        note=joined(words, gain, note),
        share=share_paid(sect, qi, items),
        affordable=wait == 0,
    )


def wait_text(words: Words, wait: int | None) -> str:
    if wait is None:
        return words.duration(None)
    return words.text("ui.wait", wait=Duration(wait)) if wait else words.text("ui.now")


def rate_breakdown(words: Words, breakdown: Breakdown) -> BreakdownView:
    """The fold behind a rate a second."""
    steps = [
        BreakdownStep(
            words.say(step.source),
            words.factor(step.value) if step.operation == "multiply" else words.per_second(step.value),
        )
        for step in breakdown.steps
    ]
    base, total = (
        words.text("unit.per_second", amount=Amount(each)) for each in (breakdown.base, breakdown.total)
    )
    return BreakdownView(base, steps, total)


def _obstacle(sect: Sect, words: Words, items: dict[str, Decimal]) -> str:
    """Why no wait would be long enough: an item that is not piling up, if there is one."""
    for item, need in items.items():
        if sect.stock(item).wait_for(sect.now, need) is None:
            lack = Amount(need - sect.held(item).to_integral_value(ROUND_DOWN), price=True)
            return words.text("ui.lacks", item=item_name(item), amount=lack)
    return wait_text(words, None)

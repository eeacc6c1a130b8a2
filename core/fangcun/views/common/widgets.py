"""The small views that many screens share, each drawn by one component of the pages' kit."""

from decimal import ROUND_DOWN, Decimal

from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Amount, Duration
from fangcun.kernel.modifiers import Breakdown
from fangcun.kernel.numbers import log10
from fangcun.sect.goals.next_goal import Goal
from fangcun.sect.halls.offers import share_paid
from fangcun.sect.sect import Sect, item_name
from fangcun.text.translator import Translator
from fangcun.views.screen import View

TENTH_OF_A_PERCENT = Decimal("0.001")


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


class GoalView(View):
    task: str
    reward: str
    progress: ProgressView
    hall: str | None
    """Where to work towards it; None for a gate."""
    wait: str = ""


class MenuEntry(View):
    value: str
    label: str


class BreakdownStep(View):
    source: str
    value: str


class BreakdownGroup(View):
    title: str
    steps: list[BreakdownStep]
    dormant: list[BreakdownStep]
    """Not yet in force. Each has the way to it in place of a value."""


class BreakdownView(View):
    base: str
    steps: list[BreakdownStep]
    total: str
    groups: list[BreakdownGroup] = []
    """The same steps by origin, where the whole formula is shown."""


def joined(translator: Translator, first: str, second: str) -> str:
    return translator.text("ui.joined", first=first, second=second) if first and second else first or second


def signed_percent(translator: Translator, share: Decimal) -> str:
    share = share.quantize(TENTH_OF_A_PERCENT) if abs(share) < 1 else share
    return ("-" if share < 0 else "+") + translator.percent(abs(share))


def progress_view(translator: Translator, done: Decimal | int, target: Decimal | int) -> ProgressView:
    text = translator.text(
        "ui.progress", done=translator.whole(Decimal(done)), target=translator.price(target)
    )
    return ProgressView(min(1.0, float(Decimal(done) / target)), text)


def rough_duration(translator: Translator, ms: int | None) -> str:
    """For where there is little room: a long wait loses its smaller unit."""
    if ms is None or ms <= 10 * MINUTE:
        return translator.duration(ms)
    return translator.duration(ms - ms % (HOUR if ms > 10 * HOUR else MINUTE))


def magnitude_share(done: Decimal | int, target: Decimal | int) -> float:
    """Of a figure that grows by powers of ten, whose plain share would stay near zero until the end."""
    return max(0.0, log10(Decimal(done))) / log10(Decimal(target))


def goal_progress(translator: Translator, goal: Goal) -> ProgressView:
    progress = progress_view(translator, goal.done, goal.total)
    if goal.by_magnitude and goal.done < goal.total:
        progress.share = magnitude_share(goal.done, goal.total)
    return progress


def cost(sect: Sect, translator: Translator, items: dict[str, Decimal]) -> list[ItemAmount]:
    """The items of a price. One that falls short also shows how much is in hand."""
    amounts = []
    for item, need in items.items():
        held = sect.held(item)
        amount = progress_view(translator, held, need).text if held < need else translator.price(need)
        amounts.append(ItemAmount(item, translator.say(item_name(item)), amount, held < need))
    return amounts


def offer_view(
    sect: Sect, translator: Translator, qi: Decimal, items: dict[str, Decimal], gain: str
) -> OfferView:
    wait = sect.wait_for(qi, items)
    note = (
        ""
        if wait == 0
        else _obstacle(sect, translator, items)
        if wait is None
        else wait_text(translator, wait)
    )
    return OfferView(
        icon="qi",
        currency=translator.text("currency.qi"),
        price=translator.price(qi),
        note=joined(translator, gain, note),
        share=share_paid(sect, qi, items),
        affordable=wait == 0,
    )


def wait_text(translator: Translator, wait: int | None) -> str:
    if wait is None:
        return translator.duration(None)
    return translator.text("ui.wait", wait=Duration(wait)) if wait else translator.text("ui.now")


def ago(translator: Translator, ms: int) -> str:
    """In its largest unit, so that a quiet screen is not drawn again every second."""
    if ms < MINUTE:
        return translator.text("auto_screen.just_now")
    unit = max(unit for unit in (MINUTE, HOUR, DAY) if unit <= ms)
    return translator.text("auto_screen.ago", time=Duration(ms - ms % unit))


def per_hour(translator: Translator, rate: Decimal) -> str:
    """`rate` is still given per second."""
    return translator.text("breakdown.per_hour", amount=Amount(rate * 3600))


def rate_breakdown(translator: Translator, breakdown: Breakdown) -> BreakdownView:
    """The fold behind a rate a second."""
    steps = [
        BreakdownStep(
            translator.say(step.source),
            translator.factor(step.value)
            if step.operation == "multiply"
            else translator.per_second(step.value),
        )
        for step in breakdown.steps
    ]
    base, total = (
        translator.text("unit.per_second", amount=Amount(each)) for each in (breakdown.base, breakdown.total)
    )
    return BreakdownView(base, steps, total)


def _obstacle(sect: Sect, translator: Translator, items: dict[str, Decimal]) -> str:
    """Why no wait would be long enough: an item that is not piling up, if there is one."""
    for item, need in items.items():
        if sect.stock(item).wait_for(sect.now, need) is None:
            lack = Amount(need - sect.held(item).to_integral_value(ROUND_DOWN), price=True)
            return translator.text("ui.lacks", item=item_name(item), amount=lack)
    return wait_text(translator, None)

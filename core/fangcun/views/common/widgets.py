"""The small shared views that need the sect: prices, offers and goals. Others are in `viewkit`."""

from decimal import ROUND_DOWN, Decimal

from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Amount, Duration
from fangcun.sect.goals.next_goal import Goal
from fangcun.sect.halls.offers import share_paid
from fangcun.sect.sect import Sect, item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import ProgressView, joined, magnitude_share, progress_view, wait_text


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
    """The hall in which to work towards the goal, or None if the goal is a realm's gate."""
    wait: str = ""


def goal_progress(translator: Translator, goal: Goal) -> ProgressView:
    progress = progress_view(translator, goal.done, goal.total)
    if goal.by_magnitude and goal.done < goal.total:
        done, total = (max(0, Decimal(each).adjusted()) + 1 for each in (goal.done, goal.total))
        text = translator.text("goal.digits", done=done, total=total)
        return ProgressView(magnitude_share(goal.done, goal.total), text)
    if goal.start and goal.done < goal.total:
        progress.share = max(0.0, float((goal.done - goal.start) / (goal.total - goal.start)))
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
    note = _obstacle(sect, translator, items) if wait is None else _saving_up(translator, wait)
    return OfferView(
        icon="qi",
        currency=translator.text("currency.qi"),
        price=translator.price(qi),
        note=joined(translator, gain, note),
        share=share_paid(sect, qi, items),
        affordable=wait == 0,
    )


def _saving_up(translator: Translator, wait: int) -> str:
    """A long wait says that it is at the present rate, since prizes and stewards will have changed it."""
    if wait >= HOUR:
        return translator.text("ui.at_this_rate", wait=Duration(wait))
    return wait_text(translator, wait) if wait else ""


def _obstacle(sect: Sect, translator: Translator, items: dict[str, Decimal]) -> str:
    """Explain why waiting will never pay a price, by naming an item that is not piling up, if any."""
    for item, need in items.items():
        if sect.stock(item).wait_for(sect.now, need) is None:
            lack = Amount(need - sect.held(item).to_integral_value(ROUND_DOWN), price=True)
            return translator.text("ui.lacks", item=item_name(item), amount=lack)
    return wait_text(translator, None)

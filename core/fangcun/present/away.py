"""The card that sums up time away."""

from decimal import Decimal

from fangcun.content.catalog import texts
from fangcun.content.crafts import ITEMS
from fangcun.content.words import PLACEHOLDER, Words
from fangcun.fate.wheel import SpinReady
from fangcun.game.absence import Absence, Happening
from fangcun.game.features import EVENTS
from fangcun.game.game import Game
from fangcun.kernel.messages import Amount, Argument, Duration, Message, Percent
from fangcun.kernel.numbers import ZERO, is_sound
from fangcun.kernel.records import tag_of
from fangcun.present.pet_ready import waiting
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.sect import item_name
from fangcun.sect.spending import Totals

CURRENCIES = ("qi", "cultivation", "insight", "echoes")
MOST_ITEMS = 3
MOST_NEWS = 3
_NOTIFIED = {tag_of(event) for event in EVENTS if event.notice}


class AwayGain(View):
    id: str
    name: str
    amount: str


class AwaySpending(View):
    title: str
    amounts: list[AwayGain]
    """The currencies."""
    items: str | None


class AwayWaiting(View):
    text: str
    screen: str


class AwayCard(View):
    span: str
    gains: list[AwayGain]
    """What was earned, whether or not it has been spent since."""
    items: list[AwayGain]
    other_items: str | None
    spending: list[AwaySpending]
    news: list[str]
    waiting: AwayWaiting | None


class AwayView(View):
    card: AwayCard | None


def draw(scene: Scene, params: Params) -> AwayView:
    return AwayView(None if scene.absence is None else _card(scene.game, scene.absence, scene.words))


def _card(game: Game, absence: Absence, words: Words) -> AwayCard:
    items = _items(absence.gains)
    others = len(items) - MOST_ITEMS
    # What would have been worth a notification comes first, and then what is rare.
    happenings = [each for each in absence.happenings if each.times and _can_be_said(each.latest)]
    happenings.sort(key=lambda each: (each.tag not in _NOTIFIED, each.times))
    pressing = next(iter(waiting(game)), None)
    if pressing and pressing.kind.id == "spin":
        happenings = [each for each in happenings if each.tag != tag_of(SpinReady)]
    return AwayCard(
        span=words.text("away.span", time=Duration(absence.ms)),
        gains=_currencies(absence.gains, "+", words),
        items=[
            AwayGain(item, words.say(item_name(item)), "+" + words.whole(count))
            for item, count in items[:MOST_ITEMS]
        ],
        other_items=words.text("away.other_items", count=others) if others > 0 else None,
        spending=[
            spending
            for title, totals in (
                ("away.stewards_spent", absence.spent),
                ("away.queue_spent", absence.spent_otherwise),
            )
            if (spending := _spending(title, totals, words))
        ],
        news=[_news(happening, words) for happening in happenings[:MOST_NEWS]],
        waiting=AwayWaiting(words.say(pressing.text()), pressing.kind.screen) if pressing else None,
    )


def _currencies(totals: Totals, sign: str, words: Words) -> list[AwayGain]:
    return [
        AwayGain(name, words.text(f"currency.{name}"), sign + words.whole(totals[name]))
        for name in CURRENCIES
        if totals.get(name, ZERO) >= 1
    ]


def _items(totals: Totals) -> list[tuple[str, Decimal]]:
    """The known items of which there is at least one, highest tier first."""
    counts = [(item, totals.get(f"item:{item}", ZERO)) for item in ITEMS]
    return sorted((pair for pair in counts if pair[1] >= 1), key=lambda pair: -ITEMS[pair[0]].tier)


def _spending(title: str, totals: Totals, words: Words) -> AwaySpending | None:
    amounts, items = _currencies(totals, "−", words), _items(totals)
    goods = None
    if items:
        (item, count), others = items[0], len(items) - 1
        key = "away.spent_items" if others else "away.spent_item"
        goods = words.text(key, item=item_name(item), amount=words.whole(count), count=others)
    return AwaySpending(words.text(title), amounts, goods) if amounts or goods else None


def _can_be_said(part: Argument) -> bool:
    """A stored report may come from another version, whose messages and their arguments differ."""
    match part:
        case Message(key, args):
            if key not in texts():
                return False
            needed = {name for name, _, _ in PLACEHOLDER.findall(texts()[key].en)}
            return needed <= args.keys() and all(map(_can_be_said, args.values()))
        case Amount(number) | Percent(number):
            return is_sound(number)
        case _:
            return True


def _news(happening: Happening, words: Words) -> str:
    if happening.times == 1:
        return words.say(happening.latest)
    return words.text("away.and_more", latest=happening.latest, count=happening.times - 1)

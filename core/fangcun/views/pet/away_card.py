"""The card that sums up time away."""

from fangcun.content.production.crafts import ITEMS
from fangcun.fate.wheel import SpinReady
from fangcun.game.absence import Absence, Happening
from fangcun.game.features import EVENTS
from fangcun.game.game import Game
from fangcun.kernel.messages import Amount, Argument, Duration, Message, Percent
from fangcun.kernel.numbers import ZERO, is_sound
from fangcun.kernel.records import tag_of
from fangcun.sect.sect import item_name
from fangcun.text.translator import PLACEHOLDER, Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.standing_news import still_true
from fangcun.views.context import ViewContext
from fangcun.views.pet.badge import waiting

CURRENCIES = ("qi", "cultivation", "insight", "echoes")
MOST_ITEMS = 3
MOST_NEWS = 3
_NOTIFIED = {tag_of(event) for event in EVENTS if event.notice}


class AwayGain(View):
    id: str
    name: str
    amount: str
    """What was earned, whether or not it has been spent since."""
    spent: str
    """How much of it stewards spent."""


class AwayWaiting(View):
    text: str
    screen: str


class AwayCard(View):
    span: str
    columns: list[str]
    """The headings of what was earned and spent; none if stewards spent nothing."""
    gains: list[AwayGain]
    items: list[AwayGain]
    notes: list[str]
    news: list[str]
    waiting: AwayWaiting | None


class AwayView(View):
    card: AwayCard | None


def draw(context: ViewContext, params: Params) -> AwayView:
    return AwayView(
        None if context.absence is None else _card(context.game, context.absence, context.translator)
    )


def _card(game: Game, absence: Absence, translator: Translator) -> AwayCard:
    items = [item for item in ITEMS if _counts(absence, f"item:{item}")]
    items.sort(key=lambda item: -ITEMS[item].tier)
    gains = [
        _row(absence, translator, name, name, Message(f"currency.{name}"))
        for name in CURRENCIES
        if _counts(absence, name)
    ]
    goods = [_row(absence, translator, item, f"item:{item}", item_name(item)) for item in items[:MOST_ITEMS]]
    sayable = (each for each in absence.happenings if each.times and _can_be_said(each.latest, translator))
    happenings = [
        Happening(each.tag, latest=news[0], times=news[1])
        for each in sayable
        if (news := still_true(game, each.latest, each.times))
    ]
    # Put first what would have been worth a notification, and then what happened least often.
    happenings.sort(key=lambda each: (each.tag not in _NOTIFIED, each.times))
    pressing = next(iter(waiting(game)), None)
    if pressing and pressing.kind.id == "spin":
        happenings = [each for each in happenings if each.tag != tag_of(SpinReady)]
    return AwayCard(
        span=translator.text("away.span", time=Duration(absence.ms)),
        columns=[translator.text("away.earned"), translator.text("away.stewards_spent")]
        if any(row.spent for row in gains + goods)
        else [],
        gains=gains,
        items=goods,
        notes=_notes(absence, translator, items[MOST_ITEMS:]),
        news=[_news(happening, translator) for happening in happenings[:MOST_NEWS]],
        waiting=AwayWaiting(translator.say(pressing.text()), pressing.kind.screen) if pressing else None,
    )


def _counts(absence: Absence, reading: str) -> bool:
    """Whether at least one was earned, or spent by stewards."""
    return max(absence.gains.get(reading, ZERO), absence.spent.get(reading, ZERO)) >= 1


def _row(absence: Absence, translator: Translator, art: str, reading: str, name: Message) -> AwayGain:
    earned, spent = absence.gains.get(reading, ZERO), absence.spent.get(reading, ZERO)
    return AwayGain(
        id=art,
        name=translator.say(name),
        amount="+" + translator.whole(earned) if earned >= 1 else "",
        spent="−" + translator.whole(spent) if spent >= 1 else "",
    )


def _notes(absence: Absence, translator: Translator, other_items: list[str]) -> list[str]:
    earned, spent = (
        sum(totals.get(f"item:{item}", ZERO) >= 1 for item in other_items)
        for totals in (absence.gains, absence.spent)
    )
    notes = []
    if earned:
        key = "away.other_items_and_spent" if spent else "away.other_items"
        notes.append(translator.text(key, count=earned, spent=spent))
    elif spent:
        notes.append(translator.text("away.other_items_spent", spent=spent))
    if (insight := absence.spent_otherwise.get("insight", ZERO)) >= 1:
        notes.append(translator.text("away.queue_spent", amount=translator.whole(insight)))
    return notes


def _can_be_said(part: Argument, translator: Translator) -> bool:
    """True if this version can translate the message. A stored report may come from another version."""
    match part:
        case Message(key, args):
            if key not in translator.catalog:
                return False
            needed = {name for name, _, _ in PLACEHOLDER.findall(translator.catalog[key])}
            return needed <= args.keys() and all(_can_be_said(each, translator) for each in args.values())
        case Amount(number) | Percent(number):
            return is_sound(number)
        case _:
            return True


def _news(happening: Happening, translator: Translator) -> str:
    if happening.times == 1:
        return translator.say(happening.latest)
    return translator.text("away.and_more", latest=happening.latest, count=happening.times - 1)

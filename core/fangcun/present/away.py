"""The card that sums up time away."""

from fangcun.content.words import Words
from fangcun.fate.wheel import SpinReady
from fangcun.game.absence import Absence, Happening
from fangcun.game.features import EVENTS
from fangcun.game.game import Game
from fangcun.kernel.messages import Duration
from fangcun.kernel.records import tag_of
from fangcun.present.pet_ready import waiting
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.sect import item_name

CURRENCIES = ("qi", "cultivation", "insight", "echoes")
MOST_ITEMS = 3
MOST_NEWS = 3
_NOTIFIED = {tag_of(event) for event in EVENTS if event.notice}


class AwayGain(View):
    id: str
    name: str
    amount: str


class AwayWaiting(View):
    text: str
    screen: str


class AwayCard(View):
    span: str
    gains: list[AwayGain]
    items: list[AwayGain]
    other_items: str | None
    news: list[str]
    waiting: AwayWaiting | None


class AwayView(View):
    card: AwayCard | None


def draw(scene: Scene, params: Params) -> AwayView:
    return AwayView(None if scene.absence is None else _card(scene.game, scene.absence, scene.words))


def _card(game: Game, absence: Absence, words: Words) -> AwayCard:
    items = absence.items()
    others = len(items) - MOST_ITEMS
    # What would have been worth a notification comes first, and then what is rare.
    happenings = sorted(absence.happenings, key=lambda each: (each.tag not in _NOTIFIED, each.times))
    pressing = next(iter(waiting(game)), None)
    if pressing and pressing.kind.id == "spin":
        happenings = [each for each in happenings if each.tag != tag_of(SpinReady)]
    return AwayCard(
        span=words.text("away.span", time=Duration(absence.ms)),
        gains=[
            AwayGain(name, words.text(f"currency.{name}"), "+" + words.whole(absence.gains[name]))
            for name in CURRENCIES
            if absence.gains.get(name, 0) >= 1
        ],
        items=[
            AwayGain(item, words.say(item_name(item)), "+" + words.whole(count))
            for item, count in items[:MOST_ITEMS]
        ],
        other_items=words.text("away.other_items", count=others) if others > 0 else None,
        news=[_news(happening, words) for happening in happenings[:MOST_NEWS]],
        waiting=AwayWaiting(words.say(pressing.text()), pressing.kind.screen) if pressing else None,
    )


def _news(happening: Happening, words: Words) -> str:
    if happening.times == 1:
        return words.say(happening.latest)
    return words.text("away.and_more", latest=happening.latest, count=happening.times - 1)

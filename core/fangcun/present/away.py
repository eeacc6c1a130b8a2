"""The card that sums up time away."""

from fangcun.content.words import Words
from fangcun.game.absence import Absence, Happening
from fangcun.kernel.messages import Duration
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.sect import item_name

CURRENCIES = ("qi", "cultivation")
MOST_ITEMS = 3
MOST_NEWS = 2


class AwayGain(View):
    id: str
    name: str
    amount: str


class AwayCard(View):
    span: str
    gains: list[AwayGain]
    items: list[AwayGain]
    news: list[str]


class AwayView(View):
    card: AwayCard | None


def draw(scene: Scene, params: Params) -> AwayView:
    return AwayView(None if scene.absence is None else _card(scene.absence, scene.words))


def _card(absence: Absence, words: Words) -> AwayCard:
    items = absence.items()
    others = len(items) - MOST_ITEMS
    news = [words.text("away.other_items", count=others)] if others > 0 else []
    news += [_news(happening, words) for happening in absence.happenings]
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
        news=news[:MOST_NEWS],
    )


def _news(happening: Happening, words: Words) -> str:
    if happening.times == 1:
        return words.say(happening.latest)
    return words.text("away.and_more", latest=happening.latest, count=happening.times - 1)

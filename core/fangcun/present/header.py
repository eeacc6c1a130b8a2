"""The panel's bar: the realm, the currencies, and the tabs where something waits."""

from collections.abc import Callable
from decimal import Decimal

from fangcun.game.game import Game
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.offers import offers

READY: dict[str, Callable[[Game], bool]] = {
    "halls": lambda game: any(offer.wait == 0 for offer in offers(game.sect)),
}
"""By tab: whether it gets a dot."""


class Pill(View):
    id: str
    """Also the name of its icon."""
    name: str
    amount: str
    note: str = ""


class HeaderView(View):
    realm: str
    pills: list[Pill]
    ready: list[str]


def draw(scene: Scene, params: Params) -> HeaderView:
    game, words = scene.game, scene.words
    state = game.sect.state
    pills = [
        Pill(
            name,
            words.text(f"currency.{name}"),
            words.whole(stock.at(game.now)),
            words.per_second(stock.rate),
        )
        for name, stock in (("qi", state.qi), ("cultivation", state.cultivation))
    ]
    pills.append(Pill("token", words.text("currency.tokens"), words.whole(Decimal(game.state.purse.tokens))))
    return HeaderView(
        words.text("header.mortal_realm"), pills, [tab for tab, ready in READY.items() if ready(game)]
    )

"""The panel's bar: the realm, the currencies, the next goal, and the tabs where something waits."""

from collections.abc import Callable
from typing import Literal

from fangcun.game.game import Game
from fangcun.game.guide.steps import veiled
from fangcun.sect.halls.levels import open_halls
from fangcun.sect.halls.within_reach import can_improve
from fangcun.sect.realms.gates import can_hold_ceremony
from fangcun.sect.sect import realm_name
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import per_hour
from fangcun.views.automation.screen import has_new_steward
from fangcun.views.common.next_goal import goal_view
from fangcun.views.common.widgets import GoalView
from fangcun.views.context import ViewContext
from fangcun.views.disciples.screen import needs_attention
from fangcun.views.doctrine.screen import can_learn
from fangcun.views.fate.ready import ready_pages
from fangcun.views.panel.affairs import AffairView, open_affairs

READY: dict[str, Callable[[Game], bool]] = {
    "halls": lambda game: any(can_improve(game.sect, hall.id) for hall in open_halls(game.sect)),
    "automation": has_new_steward,
    "fate": lambda game: bool(ready_pages(game.fate)),
    "disciples": lambda game: needs_attention(game.sect),
    "doctrine": lambda game: can_learn(game.sect),
    "realm": lambda game: can_hold_ceremony(game.sect),
    "decrees": lambda game: bool(game.sect.state.decrees.offered),
    "tale": lambda game: game.sect.state.heavens.chapter_waits,
    "island": lambda game: bool(game.state.keepsakes.unseen),
}
"""For each screen, a test of whether something waits there, which gives its tab a dot."""


class Pill(View):
    id: Literal["qi", "cultivation", "insight", "echoes"]
    """Also the name of its icon."""
    name: str
    amount: str
    note: str = ""


class HeaderView(View):
    realm: str
    heaven: bool
    pills: list[Pill]
    ready: list[str]
    veiled: list[str]
    """The tabs and currencies that stay hidden until the guide introduces them."""
    goal: GoalView
    affairs: list[AffairView]
    """The open pages of the Affairs tab, which is hidden while there are none."""


def draw(context: ViewContext, params: Params) -> HeaderView:
    game, translator = context.game, context.translator
    sect, state = game.sect, game.sect.state
    pills = [
        Pill(
            "qi",
            translator.text("currency.qi"),
            translator.whole(sect.qi),
            translator.per_second(state.qi.rate),
        ),
        Pill(
            "cultivation",
            translator.text("currency.cultivation"),
            translator.whole(sect.cultivation),
            translator.per_second(state.cultivation.rate),
        ),
        Pill(
            "insight",
            translator.text("currency.insight"),
            translator.whole(sect.insight),
            "+" + per_hour(translator, state.insight.rate),
        ),
        Pill("echoes", translator.text("currency.echoes"), translator.count(state.echoes)),
    ]
    seal = (
        translator.text("header.heaven", number=state.heaven)
        if state.heaven
        else translator.say(realm_name(state.realm))
    )
    affairs = open_affairs(game)
    ready = [tab for tab, waits in READY.items() if waits(game)]
    if any(page.waits for page in affairs):
        ready.append("affairs")
    return HeaderView(
        realm=seal,
        heaven=state.heaven > 0,
        pills=pills,
        ready=ready,
        veiled=veiled(game),
        goal=goal_view(sect, translator),
        affairs=affairs,
    )

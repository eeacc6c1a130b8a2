"""The panel's bar: the realm, the currencies, the next goal, and the tabs where something waits."""

from collections.abc import Callable
from typing import Literal

from fangcun.game.game import Game
from fangcun.game.guide import veiled
from fangcun.present.automation import has_new_steward
from fangcun.present.disciples import needs_attention
from fangcun.present.doctrine import can_learn
from fangcun.present.fate.ready import ready_pages
from fangcun.present.goal import goal_view
from fangcun.present.parts import GoalView, per_hour
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.halls import open_halls
from fangcun.sect.realms import can_hold_ceremony
from fangcun.sect.sect import realm_name
from fangcun.sect.within_reach import can_improve

READY: dict[str, Callable[[Game], bool]] = {
    "halls": lambda game: any(can_improve(game.sect, hall.id) for hall in open_halls(game.sect)),
    "automation": has_new_steward,
    "fate": lambda game: bool(ready_pages(game.fate)),
    "disciples": lambda game: needs_attention(game.sect),
    "doctrine": lambda game: can_learn(game.sect),
    "realm": lambda game: can_hold_ceremony(game.sect),
}
"""By tab: whether it gets a dot."""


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
    """The tabs and currencies that the guide has yet to bring in."""
    goal: GoalView


def draw(scene: Scene, params: Params) -> HeaderView:
    game, words = scene.game, scene.words
    sect, state = game.sect, game.sect.state
    pills = [
        Pill("qi", words.text("currency.qi"), words.whole(sect.qi), words.per_second(state.qi.rate)),
        Pill(
            "cultivation",
            words.text("currency.cultivation"),
            words.whole(sect.cultivation),
            words.per_second(state.cultivation.rate),
        ),
        Pill(
            "insight",
            words.text("currency.insight"),
            words.whole(sect.insight),
            "+" + per_hour(words, state.insight.rate),
        ),
        Pill("echoes", words.text("currency.echoes"), words.count(state.echoes)),
    ]
    seal = (
        words.text("header.heaven", number=state.heaven)
        if state.heaven
        else words.say(realm_name(state.realm))
    )
    return HeaderView(
        realm=seal,
        heaven=state.heaven > 0,
        pills=pills,
        ready=[tab for tab, ready in READY.items() if ready(game)],
        veiled=veiled(game),
        goal=goal_view(sect, words),
    )

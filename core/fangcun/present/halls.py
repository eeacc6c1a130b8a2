"""The halls screen: one mountain, the next goal, and the hall that is picked."""

from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.halls import HALLS
from fangcun.content.mountains import PLOTS
from fangcun.content.realms import REALMS
from fangcun.content.words import Words
from fangcun.game.guide import veiled
from fangcun.present.goal import goal_view
from fangcun.present.hall_detail import HallDetail, HallPage, hall_detail
from fangcun.present.mountain import (
    HallMarker,
    LinkView,
    MountainChoice,
    hall_plots,
    link_views,
    marker,
    mountain_choices,
)
from fangcun.present.parts import GoalView, signed_percent
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.halls import MOST_AT_ONCE, foundation
from fangcun.sect.layout import feng_shui
from fangcun.sect.sect import Sect, realm_name


class HallsParams(Params):
    hall: str | None = None
    """With none, the hall of the next goal, or else the first of the newest mountain."""
    count: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] | Literal["max"] = 1
    page: HallPage = "levels"
    moving: bool = False
    """Whether the hall is in the player's hand."""
    mountain: int | None = None
    """With none, the one that the hall stands on."""


class MountainRule(View):
    realm: str
    name: str
    text: str


class LayoutView(View):
    foundation: str
    feng_shui: str
    """Empty, like `rules`, until halls help each other."""
    rules: list[MountainRule]


class HallsView(View):
    realm: int
    mountains: list[MountainChoice]
    halls: list[HallMarker]
    links: list[LinkView]
    layout: LayoutView | None
    """None while there is no feng shui, and the guide has yet to bring in cultivation."""
    goal: GoalView
    detail: HallDetail


def draw(scene: Scene, params: HallsParams) -> HallsView:
    sect, words = scene.game.sect, scene.words
    plots = hall_plots(sect)
    mountains = mountain_choices(sect, words, plots)
    goal = goal_view(sect, words)
    picked = params.hall if params.hall in plots else goal.hall or mountains[-1].hall
    realm = next(
        (each.realm for each in mountains if each.realm == params.mountain), PLOTS[plots[picked]].realm
    )
    moving = picked if params.moving and sect.level(picked) else None
    return HallsView(
        realm=realm,
        mountains=mountains,
        halls=[
            marker(scene.game, words, HALLS[hall], plot, moving)
            for hall, plot in plots.items()
            if PLOTS[plot].realm == realm
        ],
        links=link_views(sect, words, realm, picked),
        layout=_layout(sect, words)
        if sect.has("synergy") or "cultivation" not in veiled(scene.game)
        else None,
        goal=goal,
        detail=hall_detail(scene.game, words, HALLS[picked], params.count, params.page),
    )


def _layout(sect: Sect, words: Words) -> LayoutView:
    view = LayoutView(words.number(foundation(sect)), "", [])
    if sect.has("synergy"):
        view.feng_shui = signed_percent(words, feng_shui(sect))
        view.rules = [
            MountainRule(
                words.say(realm_name(number)),
                words.text(f"realm.{realm.id}.rule"),
                words.text(f"realm.{realm.id}.rule_text"),
            )
            for number, realm in REALMS.items()
            if number <= sect.state.realm
        ]
    return view

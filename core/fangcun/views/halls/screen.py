"""The halls screen: one mountain, the next goal, and the hall that is picked."""

from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.halls.halls import HALLS
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.realms.realms import REALMS
from fangcun.game.commissions.board import asks_for_layout
from fangcun.game.guide.steps import veiled
from fangcun.sect.halls.layout import feng_shui
from fangcun.sect.halls.levels import MOST_AT_ONCE, bedrock
from fangcun.sect.sect import Sect, realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import signed_percent
from fangcun.views.common.next_goal import goal_view
from fangcun.views.common.widgets import GoalView
from fangcun.views.context import ViewContext
from fangcun.views.halls.detail import HallDetail, HallPage, hall_detail
from fangcun.views.halls.mountain import (
    HallMarker,
    LinkView,
    MountainChoice,
    hall_plots,
    link_views,
    marker,
    mountain_choices,
)


class HallsParams(Params):
    hall: str | None = None
    """The hall to show. None picks the hall of the next goal, or else the one that earns most."""
    count: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] | Literal["max"] = 1
    page: HallPage = "levels"
    moving: bool = False
    """True while the player is moving the picked hall."""
    mountain: int | None = None
    """The mountain to show. None picks the one that the hall stands on."""


class MountainRule(View):
    realm: str
    name: str
    text: str


class LayoutView(View):
    bedrock: str
    feng_shui: str
    """This and `rules` are empty until synergy between halls is unlocked."""
    rules: list[MountainRule]


class HallsView(View):
    realm: int
    mountains: list[MountainChoice]
    halls: list[HallMarker]
    links: list[LinkView]
    layout: LayoutView | None
    """None until synergy is unlocked or the guide has introduced cultivation."""
    goal: GoalView
    detail: HallDetail


def draw(context: ViewContext, params: HallsParams) -> HallsView:
    sect, translator = context.game.sect, context.translator
    plots = hall_plots(sect)
    mountains = mountain_choices(sect, translator, plots)
    goal = goal_view(sect, translator)
    incomes = sect.cache.hall_incomes
    picked = params.hall if params.hall in plots else goal.hall or max(incomes, key=incomes.__getitem__)
    realm = next(
        (each.realm for each in mountains if each.realm == params.mountain), PLOTS[plots[picked]].realm
    )
    moving = picked if params.moving and sect.level(picked) else None
    return HallsView(
        realm=realm,
        mountains=mountains,
        halls=[
            marker(
                context.game, translator, HALLS[hall], plot, moving, is_puzzling=asks_for_layout(context.game)
            )
            for hall, plot in plots.items()
            if PLOTS[plot].realm == realm
        ],
        links=link_views(sect, translator, realm, picked),
        layout=_layout(sect, translator)
        if sect.has("synergy") or "cultivation" not in veiled(context.game)
        else None,
        goal=goal,
        detail=hall_detail(context.game, translator, HALLS[picked], params.count, params.page),
    )


def _layout(sect: Sect, translator: Translator) -> LayoutView:
    view = LayoutView(translator.number(bedrock(sect)), "", [])
    if sect.has("synergy"):
        view.feng_shui = signed_percent(translator, feng_shui(sect))
        view.rules = [
            MountainRule(
                translator.say(realm_name(number)),
                translator.text(f"realm.{realm.id}.rule"),
                translator.text(f"realm.{realm.id}.rule_text"),
            )
            for number, realm in REALMS.items()
            if number <= sect.state.realm
        ]
    return view

"""The page of Auto-dispatch: its settings, and what they lead to."""

from fangcun.automation.stewards.dispatch import AutoDispatch
from fangcun.content.automation.automation import AUTOMATION
from fangcun.fate.destinations import OPENING, destination_name, open_destinations
from fangcun.fate.expeditions import returns_in
from fangcun.sect.disciples.training import stage_name
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import wait_text
from fangcun.views.automation.stewards.rows import DiscipleRow
from fangcun.views.common.portraits import figure
from fangcun.views.context import ViewContext


class DestinationOption(View):
    value: str
    label: str


class AutoDispatchView(View):
    share: int
    most_away: int
    farewell: bool
    youth: bool
    youth_stage: str
    away: list[DiscipleRow]
    destination: str | None
    destinations: list[DestinationOption]
    """Empty until there is a choice."""


def draw(context: ViewContext, params: Params) -> AutoDispatchView:
    game, translator = context.game, context.translator
    steward = game.automation.steward(AutoDispatch)
    away = [
        DiscipleRow(figure(translator, each), wait_text(translator, returns_in(game.fate, each.id)), False)
        for each in game.sect.state.disciples
        if each.duty == "expedition"
    ]
    places = open_destinations(game.sect) if game.sect.has(OPENING) else []
    return AutoDispatchView(
        share=steward.share,
        most_away=steward.most_away(game.sect),
        farewell=steward.farewell,
        youth=steward.youth,
        youth_stage=translator.say(stage_name(AUTOMATION.youth_stage)),
        away=away,
        destination=steward.destination,
        destinations=[
            DestinationOption(each.id, translator.say(destination_name(each.id))) for each in places
        ],
    )

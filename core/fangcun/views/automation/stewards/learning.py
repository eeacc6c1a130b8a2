"""The page of Auto-learn: its settings, and what they lead to."""

from fangcun.automation.stewards.learning import AIM_LINES, AutoLearn
from fangcun.content.automation.automation import AIMS
from fangcun.content.halls.halls import RANKS
from fangcun.viewkit.view import Params, View
from fangcun.views.automation.stewards.rows import RankedChoice, Ranking
from fangcun.views.context import ViewContext


class AutoLearnView(View):
    aims: Ranking


def draw(context: ViewContext, params: Params) -> AutoLearnView:
    state, translator, choices = context.game.sect.state, context.translator, []
    for aim in AIMS:
        lines = [line for line in AIM_LINES[aim] if line.realm <= state.realm]
        known = sum(state.doctrine.get(line.id, 0) for line in lines)
        note = translator.text("steward_page.none_yet")
        if lines:
            note = translator.text("steward_page.known", done=known, count=len(lines) * RANKS)
        choices.append(RankedChoice(aim, translator.text(f"aim.{aim}"), note))
    return AutoLearnView(Ranking(context.game.automation.steward(AutoLearn).aims, choices))

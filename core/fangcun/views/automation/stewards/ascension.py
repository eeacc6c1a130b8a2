"""The page of Auto-ascend: its settings, and what they lead to."""

from fangcun.sect.disciples.training import LAST_STAGE, wait_to_ascend
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import wait_text
from fangcun.views.automation.stewards.rows import DiscipleRow
from fangcun.views.common.portraits import figure
from fangcun.views.context import ViewContext


class AutoAscendView(View):
    disciples: list[DiscipleRow]
    """A row is marked if that disciple is a favourite."""


def draw(context: ViewContext, params: Params) -> AutoAscendView:
    sect, translator = context.game.sect, context.translator
    return AutoAscendView(
        [
            DiscipleRow(figure(translator, each), _ascension(sect, translator, each), each.favourite)
            for each in sect.state.disciples
        ]
    )


def _ascension(sect: Sect, translator: Translator, disciple: Disciple) -> str:
    if disciple.stage == LAST_STAGE:
        return translator.text("disciple.perfected")
    wait = wait_to_ascend(sect, disciple)
    return translator.text("steward_page.trained") if wait == 0 else wait_text(translator, wait)

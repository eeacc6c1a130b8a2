"""The record's live view. It reads no history, but tells the pages when to ask for it again."""

from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.clock import MINUTE
from fangcun.sect.sect import item_name
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext


class ChartedItem(View):
    id: str
    name: str


class RecordView(View):
    stamp: str
    """Changes with each new sample, and with the way that numbers and words are written."""
    items: list[ChartedItem]


def draw(context: ViewContext, params: Params) -> RecordView:
    translator, known = context.translator, context.game.sect.state.items
    minute = None if context.runtime_status.progress else context.game.now // MINUTE
    return RecordView(
        f"{minute} {translator.edition} {translator.notation}",
        [ChartedItem(item, translator.say(item_name(item))) for item in ITEMS if item in known],
    )

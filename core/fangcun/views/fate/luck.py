"""The player's luck over all tables, with their blessings and any surge."""

from fangcun.content.fate.fate import DESTINATIONS
from fangcun.fate.destinations import is_open
from fangcun.fate.furnaces import unseen_draws
from fangcun.fate.odds import DESTINATION, PAINTING, TABLES, fortune
from fangcun.fate.prizes import blessing_effects, surge_left
from fangcun.fate.sets.wearing import open_sets
from fangcun.kernel.messages import Duration
from fangcun.viewkit.view import Params, View
from fangcun.views.common.effects import effect_text
from fangcun.views.context import ViewContext
from fangcun.views.fate.odds import FortuneView, fortune_view


class BlessingView(View):
    name: str
    effect: str


class LuckView(View):
    fortune: FortuneView
    by_table: dict[str, FortuneView]
    """The player's luck by table title, for tables that have rare results and have been drawn from."""
    tables: dict[str, str]
    blessings: list[BlessingView]
    surge: str


def draw(context: ViewContext, params: Params) -> LuckView:
    fate, translator = context.game.fate, context.translator
    surge, unseen = surge_left(fate), unseen_draws(fate)
    closed = {
        table.name for place, table in DESTINATION.items() if not is_open(fate.sect, DESTINATIONS[place])
    }
    if not open_sets(fate):
        closed.add(PAINTING.name)
    tables = {name: table for name, table in TABLES.items() if name not in closed}
    fortunes = {translator.say(table.title): fortune(fate, [name], unseen) for name, table in tables.items()}
    return LuckView(
        fortune_view(translator, fortune(fate, unseen=unseen)),
        {title: fortune_view(translator, found) for title, found in fortunes.items() if found.expected},
        {name: translator.say(table.title) for name, table in tables.items()},
        [
            BlessingView(translator.text(f"blessing.{name}"), effect_text(translator, effect))
            for name, effect in blessing_effects(fate).items()
        ],
        translator.text("fate_tab.luck.surge", wait=Duration(surge)) if surge else "",
    )

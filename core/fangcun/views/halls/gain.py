"""What the whole sect would gain from the node or the change of recipe under the pointer."""

from fangcun.game.previews.preview import Gain, Playable, Price, gain_between, memoized, preview, try_out
from fangcun.kernel.messages import Refused, message
from fangcun.sect.halls.nodes import BuyNode, BuyNodes, affordable_nodes, next_nodes, price_of
from fangcun.sect.production.item_flows import net_rate
from fangcun.sect.production.recipes import SetRecipes
from fangcun.sect.sect import item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import joined
from fangcun.views.common.gains import GainLine, gain_lines, income_share, return_on
from fangcun.views.context import ViewContext


class GainParams(Params):
    command: BuyNode | BuyNodes | SetRecipes | None = None


class GainView(View):
    lines: list[GainLine]
    """What would change. It is empty if the command would be refused for any reason but its price."""
    note: str = ""


def draw(context: ViewContext, params: GainParams) -> GainView:
    return gain_view(context.game, context.translator, params)


def gain_view(game: Playable, translator: Translator, params: GainParams) -> GainView:
    command = params.command
    if command is None or not game.sect.level(command.hall):
        return GainView([])
    try:
        if isinstance(command, SetRecipes):
            return _recipes(game, translator, command)
        return _nodes(game, translator, command)
    except Refused:
        return GainView([])


def _nodes(game: Playable, translator: Translator, command: BuyNode | BuyNodes) -> GainView:
    if isinstance(command, BuyNode):
        nodes = [node for node in next_nodes(game.sect, command.hall) if node.line.id == command.node_line]
    else:
        nodes = affordable_nodes(game.sect, command.hall)
    if not nodes:
        return GainView([])
    price = price_of(nodes)
    gain = preview(game, command, price=Price(price))
    name = translator.say(
        nodes[0].name() if len(nodes) == 1 else message("hall_nodes.these", count=len(nodes))
    )
    line = GainLine(joined(translator, name, income_share(translator, gain)), gain.qi.amount < 0)
    return GainView([line], return_on(translator, price, gain))


def _recipes(game: Playable, translator: Translator, command: SetRecipes) -> GainView:
    key = _recipes, command.hall, tuple(command.recipes)
    gain, falling = memoized(game, key, lambda: _try_recipes(game, command))
    note = translator.text("gain.while_stocked", item=item_name(falling)) if falling else ""
    return GainView(gain_lines(translator, gain), note)


def _try_recipes(game: Playable, command: SetRecipes) -> tuple[Gain, str | None]:
    """The gain, and an input that the hall would then use faster than it is made."""
    after = try_out(game, command)
    inputs = (item for run in after.sect.flows.runs[command.hall] for item in run.recipe.inputs)
    return gain_between(game, after), next((item for item in inputs if net_rate(after.sect, item) < 0), None)

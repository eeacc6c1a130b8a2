"""What the node or the change of recipe that the player points at would do for the whole sect."""

from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.game.preview import Gain, Price, gain_between, preview, remembered, try_out
from fangcun.kernel.messages import Refused, message
from fangcun.present.gains import GainLine, gain_lines, income_share, return_on
from fangcun.present.parts import joined
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.item_flows import net_rate
from fangcun.sect.nodes import BuyNode, BuyNodes, affordable_nodes, next_nodes, price_of
from fangcun.sect.recipes import SetRecipes
from fangcun.sect.sect import item_name


class GainParams(Params):
    command: BuyNode | BuyNodes | SetRecipes | None = None


class GainView(View):
    lines: list[GainLine]
    """Empty for a command that would be refused whatever the sect could pay."""
    note: str = ""


def draw(scene: Scene, params: GainParams) -> GainView:
    game, command = scene.game, params.command
    if command is None or not game.sect.level(command.hall):
        return GainView([])
    try:
        if isinstance(command, SetRecipes):
            return _recipes(game, scene.words, command)
        return _nodes(game, scene.words, command)
    except Refused:
        return GainView([])


def _nodes(game: Game, words: Words, command: BuyNode | BuyNodes) -> GainView:
    if isinstance(command, BuyNode):
        nodes = [node for node in next_nodes(game.sect, command.hall) if node.line.id == command.node_line]
    else:
        nodes = affordable_nodes(game.sect, command.hall)
    if not nodes:
        return GainView([])
    price = price_of(nodes)
    gain = preview(game, command, price=Price(price))
    name = words.say(nodes[0].name() if len(nodes) == 1 else message("hall_nodes.these", count=len(nodes)))
    line = GainLine(joined(words, name, income_share(words, gain)), gain.qi.amount < 0)
    return GainView([line], return_on(words, price, gain))


def _recipes(game: Game, words: Words, command: SetRecipes) -> GainView:
    key = _recipes, command.hall, tuple(command.recipes)
    gain, falling = remembered(game, key, lambda: _try_recipes(game, command))
    note = words.text("gain.while_stocked", item=item_name(falling)) if falling else ""
    return GainView(gain_lines(words, gain), note)


def _try_recipes(game: Game, command: SetRecipes) -> tuple[Gain, str | None]:
    """The gain, and an input that the hall would then use faster than it is made."""
    after = try_out(game, command)
    inputs = (item for run in after.sect.flows.runs[command.hall] for item in run.recipe.inputs)
    return gain_between(game, after), next((item for item in inputs if net_rate(after.sect, item) < 0), None)

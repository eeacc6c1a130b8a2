"""The halls' screens and the pet's tag."""

from fangcun.sect.nodes import BuyNode, next_nodes
from tests.previews.promises import covers, figures


@covers(BuyNode)
def node_price(trial):
    for hall in trial.some(sorted(trial.game.sect.state.halls)):
        lines = {line.id: line for line in trial.view("halls", hall=hall, page="nodes").detail.nodes.lines}
        for node in trial.some(
            each for each in next_nodes(trial.game.sect, hall) if not lines[each.line.id].locked
        ):
            copy = trial.copy(qi=2 * node.price)
            before = copy.sect.qi
            copy.apply(BuyNode(hall, node.line.id))
            trial.same(figures(lines[node.line.id].price)[0], before - copy.sect.qi, within=before / 10**17)

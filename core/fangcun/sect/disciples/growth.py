"""What the player builds in one disciple: the personal tree and the spirit root."""

from decimal import Decimal

from fangcun.content.disciples.disciples import BRANCH_NODES, BREAKTHROUGHS, ROOTS, TREE, TreeNode
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples.duties import seat_share
from fangcun.sect.disciples.names import name_of
from fangcun.sect.prices import goods
from fangcun.sect.sect import Sect, disciple_scopes
from fangcun.sect.state import Disciple

_BEFORE = {
    node.id: {each.id for each in branch[:place]}
    for branch in BRANCH_NODES.values()
    for place, node in enumerate(branch)
}

feature = Feature[Sect]()


class LearnNodes(Command, tag="learn_nodes"):
    """Learn these nodes in order, for a talent point each. If any cannot be learned, none is."""

    disciple: int
    tree_nodes: list[str]


class TemperRoot(Command, tag="temper_root"):
    disciple: int


class NodesLearned(Event, tag="nodes_learned"):
    disciple: int
    count: int

    def weight(self) -> int:
        return self.count


class RootTempered(Event, tag="root_tempered"):
    disciple: int
    rank: int


def tree_points(sect: Sect, disciple: Disciple) -> int:
    """The talent points that the disciple has not yet spent."""
    base = BREAKTHROUGHS.tree_points * disciple.stage
    left = sect.modifiers.count("tree_points", disciple_scopes(disciple), base) - len(disciple.nodes)
    return left if left > 0 else 0


def open_nodes(known: list[str]) -> list[TreeNode]:
    """The next node of each branch that has one."""
    upcoming = (
        next((node for node in nodes if node.id not in known), None) for nodes in BRANCH_NODES.values()
    )
    return [node for node in upcoming if node]


def root_price(sect: Sect, disciple: Disciple) -> dict[str, Decimal] | None:
    """The items that the next rank of their spirit root costs, or None at the last rank."""
    if disciple.root >= len(ROOTS.minutes):
        return None
    item = ROOTS.items[disciple.element]
    minutes = ROOTS.minutes[disciple.root] * seat_share(sect) / sect.personal("root_thrift", disciple)
    return {item: goods(item, REALMS[sect.state.realm].goods_level, minutes)}


@feature.command(LearnNodes)
def learn_nodes(sect: Sect, command: LearnNodes) -> None:
    disciple = sect.disciple(command.disciple)
    if len(command.tree_nodes) > tree_points(sect, disciple):
        raise Refused("refused.no_tree_points", name=name_of(disciple.name))
    known = list(disciple.nodes)
    for node in command.tree_nodes:
        if node not in TREE:
            raise Refused("refused.no_such_node", id=node[:80])
        if node in known or not _BEFORE[node].issubset(known):
            raise Refused("refused.node_out_of_turn", node=Message(f"tree_node.{node}"))
        known.append(node)
    if command.tree_nodes:
        disciple.nodes = known
        sect.cache.stale_disciples.add(disciple.id)
        sect.world.report(NodesLearned(disciple.id, len(command.tree_nodes)))


@feature.command(TemperRoot)
def temper_root(sect: Sect, command: TemperRoot) -> None:
    disciple = sect.disciple(command.disciple)
    price = root_price(sect, disciple)
    if price is None:
        raise Refused("refused.root_perfect", name=name_of(disciple.name))
    sect.pay(items=price)
    disciple.root += 1
    sect.cache.stale_disciples.add(disciple.id)
    sect.world.report(RootTempered(disciple.id, disciple.root))

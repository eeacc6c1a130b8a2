from decimal import Decimal

import pytest

from fangcun.content.halls.halls import HALL_LINES, HALLS
from fangcun.sect.halls.levels import multiplier
from fangcun.sect.halls.nodes import BuyNode, BuyNodes, next_nodes, open_node
from fangcun.sect.halls.offers import node_offer
from fangcun.sect.income import hall_qi
from tests.playing import refusal, sect_with

pytestmark = pytest.mark.usefixtures("exact")


@pytest.mark.parametrize("hall", HALLS)
def test_level_fifty_with_all_sixty_nodes_gives_a_hall_about_1e11(hall):
    game = sect_with(qi=10**130, realm=5, levels={hall: 50})
    game.apply(BuyNodes(hall))
    assert sum(game.sect.state.halls[hall].nodes.values()) == 60
    assert Decimal("0.9e11") < multiplier(game.sect, hall) < Decimal("1.1e11")
    assert refusal(game, BuyNodes(hall)) == "refused.no_node"


def test_a_node_gives_at_least_its_rough_gain():
    game = sect_with(qi=100)
    offer = node_offer(game.sect, "herb_field", open_node(game.sect, "herb_field"))
    before = hall_qi(game.sect, "herb_field")
    game.apply(offer.command)
    assert hall_qi(game.sect, "herb_field") >= before + offer.rough_gain > before
    assert game.sect.qi == 100 - offer.qi


def test_nodes_open_with_the_halls_level():
    game = sect_with(qi=10**20, levels={"herb_field": 5})
    game.apply(BuyNodes("herb_field"))
    assert sum(game.sect.state.halls["herb_field"].nodes.values()) == 6
    assert (
        refusal(game, BuyNode("herb_field", next_nodes(game.sect, "herb_field")[0].line.id))
        == "refused.node_locked"
    )
    assert refusal(game, BuyNode("herb_field", HALL_LINES["iron_mine"][-1].id)) == "refused.no_node"

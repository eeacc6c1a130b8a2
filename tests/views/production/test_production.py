import pytest

from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.kernel.clock import DAY
from fangcun.sect.production.recipes import SetRecipes
from fangcun.sect.realms.gates import gate_of
from tests.game.commissions.boards import finish, post, quiet_sect
from tests.playing import sect_with
from tests.views.contexts import late, view


def items(game, **params):
    return {node.id for node in view(game, "production", **params).graph.nodes}


def test_near_shows_one_step_and_the_chain_shows_all_that_is_upstream_and_downstream():
    game = late()
    near, chain = (items(game, item="dark_iron", span=span) for span in ("near", "chain"))
    assert {"iron_ingot", "array_disc"} <= near < chain
    assert {"iron_ore", "primordial_sword"} <= chain - near
    assert "talisman_paper" not in chain


@pytest.mark.parametrize("span", ["near", "chain", "all"])
def test_every_flow_joins_two_items_on_show(span):
    graph = view(late(), "production", item="spirit_stone", span=span).graph
    assert graph.edges
    assert {end for edge in graph.edges for end in (edge.source, edge.target)} <= {n.id for n in graph.nodes}


def test_the_screen_opens_on_the_bottleneck_and_offers_its_cure():
    game = late(realm=1, level=8)
    game.apply(SetRecipes("iron_mine", ["dig_cinnabar"]))
    game.advance(DAY)
    shown = view(game, "production")
    assert [node.id for node in shown.graph.nodes if node.state == "bottleneck"] == ["iron_ore"]
    assert "no hall makes it" in shown.bottleneck.advice
    assert "short" in {edge.state for edge in shown.graph.edges if edge.source == "iron_ore"}
    mine = shown.detail.makers[0]
    game.apply(SetRecipes(mine.hall, mine.changes[0].recipes))
    assert game.sect.flows.made["iron_ore"] > 0


def test_a_large_graph_is_an_atlas_whose_items_stay_put_and_whose_lines_are_the_picked_ones():
    game = late()
    iron, paper = (
        view(game, "production", item=item, span="all") for item in ("dark_iron", "talisman_paper")
    )
    assert iron.atlas
    assert not view(game, "production", item="dark_iron", span="near").atlas
    assert [node.id for node in iron.graph.nodes] == [node.id for node in paper.graph.nodes]
    assert all("dark_iron" in (edge.source, edge.target) for edge in iron.graph.edges)
    sides = {node.id: node.side for node in iron.graph.nodes}
    assert [sides[item] for item in ("iron_ore", "dark_iron", "primordial_sword", "talisman_paper")] == [
        "upstream",
        None,
        "downstream",
        None,
    ]


def test_a_commissions_goods_are_marked_until_it_is_done():
    game = quiet_sect()
    item = post(game, "back_order").subject.item

    def is_marked():
        return next(
            node.wanted for node in view(game, "production", span="all").graph.nodes if node.id == item
        )

    assert is_marked()
    finish(game)
    assert not is_marked()


def test_a_good_of_the_offering_that_no_hall_makes_is_the_bottleneck_until_one_does():
    game = sect_with(realm=5, levels={"herb_field": 5})
    recipes = {each.output: each.id for each in HALL_RECIPES["herb_field"]}
    good = next(each for each in gate_of(game.sect).goods if each.item in recipes)
    game.apply(SetRecipes("herb_field", [recipes["spirit_rice" if good.item == "herb" else "herb"]]))
    shown = view(game, "production")
    assert shown.bottleneck.title == f"Heaven's offering waits for {shown.detail.item.name}"
    assert [node.id for node in shown.graph.nodes if node.state == "bottleneck"] == [good.item]
    finished = game.fork()
    for each in gate_of(finished.sect).goods:
        each.made.add(game.now, each.count)
    assert view(finished, "production").bottleneck is None
    game.apply(SetRecipes("herb_field", [recipes[good.item]]))
    assert getattr(view(game, "production").bottleneck, "item", None) != good.item

"""What a legacy gives does not depend on how often it was worked out."""

from fangcun.content.disciples.disciples import TREE
from fangcun.kernel.clock import DAY
from fangcun.sect.state import Legacy
from tests.playing import digest, reloaded, sect_with


def test_a_legacy_that_strengthens_a_bond_is_the_same_after_a_reload():
    game = sect_with()
    node = next(node.id for node in TREE.values() if node.effect.stat == "bond")
    for disciple in game.sect.state.disciples:
        disciple.duty, disciple.hall, disciple.legacy = "study", None, Legacy(disciple.name, node)
    game = reloaded(game)
    game.advance(DAY)
    assert game.sect.roster[1].bond
    assert digest(reloaded(game)) == digest(game)

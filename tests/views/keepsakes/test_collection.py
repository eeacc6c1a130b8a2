"""The collection tells the story of what is found, and where to look for the rest."""

import pytest

from fangcun import Game, Pat
from fangcun.text.notation import LANGUAGES
from tests.game.keepsakes.owning import owning
from tests.views.contexts import view


def cards(game, language="en"):
    return {card.id: card for card in view(game, "keepsakes", language).cards}


def test_a_hint_gives_the_odds_or_the_task_and_makes_way_for_the_story():
    game = Game.new(1)
    before = cards(game)
    assert "One chest in 60" in before["orchid"].text
    assert "Pat a disciple" in before["head_sprout"].text
    assert (before["orchid"].weavable, before["head_sprout"].weavable) == (True, False)
    assert "island" not in view(game, "header").ready
    game.apply(Pat())
    sprout = cards(game)["head_sprout"]
    assert (sprout.found, sprout.new, sprout.text) == (True, True, "It came up after all that patting.")
    assert "island" in view(game, "header").ready


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_keepsake_has_a_hint_and_a_name_and_a_story_of_its_own(language):
    assert [card.id for card in cards(Game.new(1), language).values() if "{" in card.text] == []
    found = cards(owning(Game.new(1)), language).values()
    assert len({card.name for card in found}) == len({card.text for card in found}) == len(found) >= 120

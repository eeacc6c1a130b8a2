import pytest

from fangcun.content.decrees.decrees import DECREES
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.decrees.screen import DecreesParams, draw
from tests.heavens import keeping, offering
from tests.playing import digest, sect_with
from tests.saves.aged import sect_at
from tests.views.contexts import view

pytestmark = pytest.mark.usefixtures("exact")


def test_an_offer_marks_the_map_as_keeping_it_would_and_changes_nothing():
    game = offering(sect_at("day_60"), "round_mountain", "roots", "summit_view")
    before = digest(game)
    shown = view(game, "decrees", decree="round_mountain")
    assert [card.row.id for card in shown.offer] == ["round_mountain", "roots", "summit_view"]
    assert sum(path.bridge for path in shown.board.paths) == len(DECREES["round_mountain"].bridges)
    assert shown.board == view(keeping(game.fork(), "round_mountain"), "decrees").board
    assert "decrees" in view(game, "header").ready
    assert digest(game) == before


def test_a_swap_says_what_becomes_of_the_matches_of_a_decree_on_offer_or_kept():
    game = offering(sect_at("day_60"), "roots", "one_trick", "summit_view")
    swap = {"decree": "roots", "moving": "herb_field", "onto": game.sect.state.halls["jade_pool"].plot}
    before = digest(game)
    for each in (game, keeping(game.fork(), "roots")):
        assert view(each, "decrees", **swap).move_matches == "Meeting it: 16 → 18"
    assert digest(game) == before


def test_a_decree_that_is_neither_kept_nor_offered_is_not_shown():
    assert view(sect_with(), "decrees", decree="roots", moving="nowhere", onto="x").picked is None


def test_a_combination_has_no_name_until_it_is_found():
    (row,) = view(keeping(sect_at("day_60"), "rival_shops", "one_pot", "roots"), "decrees").combinations
    assert (row.name, row.reward) == ("???", "")
    assert "Rival Shops" in row.about


@pytest.mark.slow
def test_every_decree_can_be_drawn():
    game = keeping(sect_at("day_60"), *DECREES)
    for index, name in enumerate(DECREES):
        translator = Translator(list(LANGUAGES)[index % len(LANGUAGES)])
        shown = draw(ViewContext(game, translator), DecreesParams(name))
        assert shown.picked.row.id == name
        assert "{" not in shown.picked.rule + shown.picked.reward + shown.picked.now
        if any(plot.label or plot.icon for plot in shown.board.plots):
            assert shown.board.legend

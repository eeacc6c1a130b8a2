from decimal import Decimal
from math import prod

import pytest

from fangcun import BuyLevels, Game, Pat, Refused
from fangcun.content.halls import HALLS
from fangcun.kernel.clock import HOUR
from fangcun.sect.recipes import SetRecipes
from tests.present.scenes import grown, view


def marker(game, hall):
    return next(each for each in view(game, "halls").halls if each.id == hall)


def test_a_locked_hall_says_what_opens_it_until_that_is_done():
    game, opens = Game.new(1), HALLS["sword_forge"].opens
    lock = view(game, "halls", hall="sword_forge").detail.lock
    assert lock.task == f"Raise Iron Mine to level {opens.level}"
    assert lock.progress.text == f"1/{opens.level}"
    assert marker(game, "sword_forge").locked

    game.advance(HOUR)
    game.apply(BuyLevels("iron_mine", opens.level - 1))
    assert view(game, "halls", hall="sword_forge").detail.lock is None
    assert not marker(game, "sword_forge").locked


@pytest.mark.parametrize("count", [1, 10, 25, 100, "max"])
def test_an_offer_looks_affordable_exactly_when_the_game_accepts_it(count):
    game = grown(6)
    game.advance(HOUR)
    for hall in list(game.sect.state.halls):
        detail, before = view(game, "halls", hall=hall, count=count).detail, game.sect.level(hall)
        if detail.offer.affordable:
            game.apply(BuyLevels(hall, count))
            assert game.sect.level(hall) == before + detail.count
        else:
            assert detail.offer.share < 1
            with pytest.raises(Refused):
                game.apply(BuyLevels(hall, count))


def test_an_offer_fills_and_counts_down_while_the_player_saves():
    game = Game.new(1)
    before = view(game, "halls", count=5).detail.offer
    game.advance(5000)
    after = view(game, "halls", count=5).detail.offer
    assert before.share < after.share < 1
    assert " · in " in after.note
    assert before.note != after.note


def test_a_price_that_no_wait_will_meet_names_the_missing_item():
    game = Game.new(1)
    game.advance(240_000)
    game.apply(BuyLevels("herb_field", 4))
    game.apply(SetRecipes("herb_field", ["grow_rice"]))
    detail = view(game, "halls", hall="herb_field", count=10).detail
    assert detail.offer.note.endswith("Spirit Herb")
    assert next(item for item in detail.leap.items if item.id == "herb").short


def test_the_beads_start_again_after_a_leap():
    game = Game.new(1)
    game.advance(24 * HOUR)
    game.apply(BuyLevels("herb_field", 8))
    leap = view(game, "halls").detail.leap
    assert (leap.done, leap.level) == (9, 10)
    game.apply(BuyLevels("herb_field"))
    leap = view(game, "halls").detail.leap
    assert (leap.done, leap.level) == (0, 20)


def test_the_multipliers_shown_make_the_total_shown():
    game = Game.new(1)
    game.apply(Pat())
    shown = view(game, "halls").detail.breakdown
    assert "A pat" in [step.source for step in shown.steps]
    product = prod(Decimal(step.value.removeprefix("×")) for step in shown.steps)
    base, total = (Decimal(text.removesuffix("/s")) for text in (shown.base, shown.total))
    assert base * product == pytest.approx(total, rel=Decimal("0.002"))


def test_a_recipe_above_the_halls_level_is_listed_but_cannot_be_chosen():
    choices = view(Game.new(1), "halls", hall="herb_field").detail.recipes
    assert [(choice.label, choice.disabled) for choice in choices] == [
        ("Spirit Herb", False),
        ("Spirit Rice (Lv 5)", True),
        ("Plain Tea (Lv 10)", True),
    ]


def test_an_unknown_hall_shows_the_first():
    assert view(Game.new(1), "halls", hall="nowhere").detail.id == "herb_field"

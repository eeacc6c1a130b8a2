"""The badge calls the player only to what no steward will see to."""

import pytest

from fangcun.automation.rules.actions import RuleAction
from fangcun.automation.rules.book import SetRules
from fangcun.automation.rules.rule import Rule
from fangcun.automation.stewards.breakthroughs import SetAutoBreakthrough
from fangcun.automation.switches import SetSteward
from fangcun.bots import heavens
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.roster import SetFavourite
from fangcun.sect.disciples.training import chance, ready_disciples
from fangcun.views.pet.badge import waiting
from tests.playing import perfect, sect_with, unguided
from tests.saves.aged import sect_at
from tests.views.contexts import view


@in_game_context
def kinds(game):
    return {each.kind.id: each.number for each in waiting(game)}


def neglected():
    """Something of every kind that a steward can do is waiting."""
    game = unguided(sect_with(qi="1e9", insight="1e6", unlocks="all"))
    perfect(game, 1)
    game.advance(DAY)
    return game


@pytest.mark.parametrize("age", ["day_14", "day_25", "day_60"])
def test_a_sect_run_by_stewards_is_called_only_to_its_luck(age):
    game = sect_at(age)
    assert kinds(game).keys() == ({"decree", "chapter"} if game.sect.state.heaven else set())
    heavens.take_the_first(game)
    heavens.read_on(game)
    for _ in range(3):
        game.advance(HOUR)
        assert kinds(game).keys() <= {"spin", "ten_draw", "tale", "chest"}


@pytest.mark.parametrize(
    ("kind", "steward"),
    [
        ("ascension", "auto_ascend"),
        ("breakthrough", "auto_breakthrough"),
        ("seat", "auto_recruit"),
        ("technique", "auto_learn"),
        ("purchase", "rules"),
    ],
)
def test_a_steward_takes_its_own_work_off_the_badge_and_no_other(kind, steward):
    game = neglected()
    before = kinds(game)
    game.apply(SetSteward(steward))
    assert before.keys() - kinds(game).keys() == {kind}


def test_a_rule_that_is_off_or_buys_one_hall_leaves_purchases_to_the_player():
    game = neglected()
    game.apply(SetRules([Rule(RuleAction("buy_best"), on=False), Rule(RuleAction("buy_hall", "herb_field"))]))
    game.apply(SetSteward("rules"))
    assert "purchase" in kinds(game)


@in_game_context
def test_a_breakthrough_that_the_steward_finds_too_risky_needs_the_player():
    game = unguided(sect_with(unlocks="all"))
    game.apply(SetAutoBreakthrough(100))
    game.apply(SetSteward("auto_breakthrough"))
    game.advance(3 * DAY)
    risky = [each for each in ready_disciples(game.sect) if chance(game.sect, each) < 1]
    assert kinds(game)["breakthrough"] == len(risky) > 0


def test_a_perfected_favourite_does_not_gild_the_badge_for_ever():
    game = neglected()
    game.apply(SetFavourite(1, True))
    assert not view(game, "pet").ready.grand


def test_purchases_that_may_exclude_each_other_are_given_no_number():
    game = sect_at("day_25")
    game.apply(SetSteward("rules", on=False))
    assert kinds(game)["purchase"] > 9
    assert view(game, "pet").ready.mark == "!"

"""Entering, playing, leaving and finishing a pocket world."""

from decimal import Decimal
from random import Random

import msgspec
import pytest

from fangcun import Assign, BuyLevels, Game, Refused
from fangcun.bots.bot import attempt
from fangcun.bots.trials import FITTED_PLANS, follow
from fangcun.content.trials.trials import FIT, TRIAL_RULES, TRIALS, law_of
from fangcun.game.state import GameState
from fangcun.game.trials.harmony import harmony
from fangcun.game.trials.plans import POSTS, assignment, plan_of, usable_recipes
from fangcun.game.trials.pocket import plots_of
from fangcun.game.trials.running import EnterTrial, LeaveTrial, OrderInTrial, present
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.halls.nodes import BuyNodes
from fangcun.sect.production.recipes import SetRecipes
from tests.game.trials.worlds import inside, nearly_finished, with_trials
from tests.playing import digest, refusal, reloaded
from tests.views.contexts import view


def any_order(random, trial):
    hall = random.choice(TRIAL_RULES.halls)
    return OrderInTrial(
        random.choice(
            [
                BuyLevels(hall, "max"),
                BuyNodes(hall),
                MoveHall(hall, random.choice(plots_of(law_of(trial)))),
                SetRecipes(hall, random.sample(usable_recipes(hall), random.choice((1, 2)))),
                assignment(random.randint(1, 5), random.choice(POSTS)),
            ]
        )
    )


def test_the_first_minute_has_quick_purchases_that_cost_the_sect_nothing():
    game, bought = inside("lonely_peaks"), 0
    untouched = reloaded(game)
    for _ in range(12):
        game.advance(5 * SECOND)
        bought += sum(attempt(game, OrderInTrial(BuyLevels(hall))) for hall in TRIAL_RULES.halls)
    untouched.advance(MINUTE)
    assert bought >= 10
    assert game.state.sect == untouched.state.sect


def test_the_caretaker_buys_through_leaps_that_no_recipe_makes_goods_for():
    game = inside("lonely_peaks")
    game.apply(OrderInTrial(SetRecipes("herb_field", ["grow_rice"])))
    game.advance(12 * HOUR)
    sect = present(game).sect
    assert sect.held("herb") == 0
    assert sect.level("herb_field") > 10


@pytest.mark.parametrize("trial", ["fasting", "lean_year", "hand_to_hand+sparring"])
def test_time_away_equals_time_watched_across_views_copies_and_saves(trial):
    random, away, watched = Random(trial), inside(trial), inside(trial)
    for _ in range(12):
        order, span = any_order(random, trial), random.randrange(5 * HOUR)
        assert attempt(away, order) == attempt(watched, order)
        away.advance(span)
        cut = random.randrange(span + 1)
        for piece in (cut, span - cut):
            watched.advance(piece)
            shown = view(watched, "trial_world")
            watched = random.choice([reloaded, Game.fork, lambda game: game])(watched)
        assert digest(watched) == digest(away)
        assert shown == view(reloaded(away), "trial_world")


def test_a_world_that_is_left_stands_still_and_resumes_where_it_was():
    game, stayed = inside("strife"), inside("strife")
    game.advance(7 * HOUR + 5)
    game.apply(EnterTrial("ladder"))
    game.advance(DAY)
    game.apply(LeaveTrial())
    game.advance(DAY)
    game.apply(EnterTrial("strife"))
    game.advance(5 * HOUR)
    stayed.advance(12 * HOUR + 5)
    assert present(game).state == present(stayed).state
    assert game.state.trials.pockets["ladder"].world.now == DAY


def test_finishing_gives_a_grade_a_keepsake_and_a_bonus_and_the_grade_can_be_bettered_later():
    game = nearly_finished(inside("waterfall"))
    assert game.state.trials.records["waterfall"].grade == 0
    before = game.sect.modifiers.value("yield")
    told = [type(event).__name__ for event in game.advance(2 * SECOND)]
    assert {"TrialFinished", "TrialGraded", "KeepsakeFound"} <= set(told)
    assert "potted_waterfall" in game.state.keepsakes.found
    assert game.sect.modifiers.value("yield") == before * TRIALS["waterfall"].reward.value

    game.apply(LeaveTrial())
    assert not game.state.trials.pockets
    game.apply(EnterTrial("waterfall"))
    follow(game, "waterfall", FITTED_PLANS["waterfall"])
    game = reloaded(game)
    assert game.state.trials.records["waterfall"].grade == 3
    assert game.sect.modifiers.value("yield") == before * TRIALS["waterfall"].reward.value ** 3
    assert game.state.keepsakes.threads == 0

    follow(game, "waterfall", law_of("waterfall").usual)
    game.apply(LeaveTrial())
    game.apply(EnterTrial("waterfall"))
    assert game.state.trials.records["waterfall"].grade == 3
    assert harmony(law_of("waterfall"), plan_of(present(game).state.sect)) >= FIT.grades["waterfall"][1]


def test_a_good_plan_earns_no_grade_until_the_trial_is_finished():
    game = inside("strife", fitted=True)
    assert game.state.trials.records["strife"].grade == 0
    game = nearly_finished(game)
    game.advance(2 * SECOND)
    assert game.state.trials.records["strife"].grade == 3


def test_bad_orders_are_refused_and_change_nothing():
    game = with_trials()
    assert refusal(game, EnterTrial("strife+one_pot")) == "trials.refused.not_open"
    assert refusal(game, LeaveTrial()) == "trials.refused.outside"
    assert refusal(game, OrderInTrial(BuyLevels("herb_field"))) == "trials.refused.outside"
    game.apply(EnterTrial("lonely_peaks"))
    game.advance(HOUR + 5)
    for order, reason in [
        (BuyLevels("library"), "trials.refused.not_here"),
        (BuyLevels("nowhere"), "refused.no_such_hall"),
        (BuyLevels("herb_field", 100), "refused.short_of"),
        (MoveHall("herb_field", "immortal_a"), "refused.no_such_plot"),
        (Assign(9, "herb_field"), "refused.no_such_disciple"),
    ]:
        assert refusal(game, OrderInTrial(order)) == reason


@pytest.mark.parametrize(
    "spoil",
    [
        lambda trials: trials["opened"].update(nowhere=0),
        lambda trials: trials.update(current="ladder"),
        lambda trials: trials.update(synced=10**12),
        lambda trials: trials["records"]["strife"].update(grade=2),
        lambda trials: trials["records"]["strife"]["plan"]["posts"].pop("fire"),
        lambda trials: trials["pockets"]["strife"]["sect"]["halls"]["herb_field"].update(plot="dao_a"),
        lambda trials: trials["pockets"]["strife"]["sect"]["disciples"].pop(),
        lambda trials: trials["pockets"]["strife"]["world"]["timers"].update(gate=10**9),
    ],
)
def test_a_spoilt_save_is_refused(spoil):
    saved = msgspec.json.decode(msgspec.json.encode(inside("strife", fitted=True).state))
    spoil(saved["trials"])
    with pytest.raises(Refused):
        Game(msgspec.json.decode(msgspec.json.encode(saved), type=GameState))


@pytest.mark.slow
def test_every_world_left_unfinished_at_once_still_makes_a_small_save():
    game = with_trials()
    for trial in TRIALS:
        game.apply(EnterTrial(trial))
        game.advance(3 * HOUR)
    assert len(game.state.trials.pockets) == len(TRIALS)
    assert len(msgspec.json.encode(game.state.trials)) < 150_000


def test_harmony_does_not_move_with_time_or_purchases():
    game = inside("lean_year", fitted=True)
    first = view(game, "trial_world").world.harmony
    game.advance(DAY + HOUR)
    game.apply(OrderInTrial(BuyLevels("herb_field", "max")))
    assert view(game, "trial_world").world.harmony == first
    assert Decimal(first.split()[-1]) > 1

"""Commissions are possible, are not met when posted, never expire, and come and pay at a bounded rate."""

import functools
from typing import get_args

import msgspec
import pytest

from fangcun import Assign, Game, Refused
from fangcun.automation.goal_chain.goal import GoalChain, SetGoal
from fangcun.content.commissions.commissions import COMMISSION_RULES, KINDS, About, MeasureId
from fangcun.content.keepsakes.keepsakes import KEEPSAKES
from fangcun.game.commissions.board import CommissionDone, HandInCommission, SwapCommission, due_at
from fangcun.game.commissions.chaining import ChainCommission
from fangcun.game.commissions.conditions import MEASURES
from fangcun.game.commissions.subjects import CANDIDATES
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.halls.layout import MoveHall
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params
from fangcun.views.commissions import screen
from fangcun.views.context import ViewContext
from fangcun.views.pet.badge import waiting
from tests.game.commissions.boards import arrange, finish, post, quiet_sect
from tests.playing import digest, opened, refusal, reloaded

_kept = functools.cache(quiet_sect)


def sect(age="day_14"):
    return _kept(age).fork()


@in_game_context
def cards(game, language="en"):
    return [place.card for place in screen.draw(ViewContext(game, Translator(language)), Params()).places]


def test_every_measure_and_subject_is_used_and_no_two_kinds_ask_the_same():
    assert {each.measure for kind in KINDS.values() for each in kind.conditions} == set(MEASURES)
    assert set(MEASURES) == {name for group in get_args(MeasureId) for name in get_args(group)}
    assert {kind.about for kind in KINDS.values()} == set(CANDIDATES) == set(get_args(About))
    assert (
        len({tuple(each.measure for each in kind.conditions) for kind in KINDS.values()}) == len(KINDS) >= 30
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_posted_unmet_and_can_be_met(kind):
    game = next(game for game in map(sect, ("day_14", "day_25", "day_3", "day_60")) if post(game, kind))
    commission = game.state.commissions.board[0]
    assert (commission.progress.at(game.now), due_at(game, 0)) == (0, None)
    assert not all(ask.met for ask in cards(game)[0].asks)
    texts = [msgspec.json.encode(cards(game, language)[0]).decode() for language in LANGUAGES]

    arrange(game)
    assert all(ask.met for ask in cards(game)[0].asks)
    assert digest(reloaded(game)) == digest(game)
    assert CommissionDone(kind) in game.advance(int(KINDS[kind].hours * HOUR) + MINUTE)
    texts.append(msgspec.json.encode(cards(game)[0]).decode())
    for text in texts:
        assert not any(
            hole in text
            for hole in ("commission.", "commissions.", "{item", "{hall", "{other", "{count", "{recipe")
        )


@pytest.mark.parametrize("age", ["day_3", "day_14", "day_60"])
def test_the_board_opens_with_three_easy_ones_of_different_families(age):
    kinds = [KINDS[each.kind] for each in sect(age).state.commissions.board]
    assert len({kind.family for kind in kinds}) == 3
    assert {kind.grade for kind in kinds} == {1}


def test_a_sect_with_one_hall_still_gets_what_it_can_do():
    game = opened(Game.new(1), "commissions")
    assert any(game.state.commissions.board)
    for place, commission in enumerate(game.state.commissions.board):
        assert commission or due_at(game, place)


def test_stock_in_hand_counts_for_nothing_and_nothing_expires():
    game = sect()
    commission = post(game, "back_order")
    game.sect.add_items({commission.subject.item: 1000 * commission.goal})
    game.advance(3 * DAY)
    assert game.state.commissions.board[0] is commission
    assert commission.progress.at(game.now) == 0


def test_progress_pauses_and_is_never_lost():
    game = sect()
    commission = post(game, "view")
    home = game.sect.state.halls[commission.subject.hall].plot
    arrange(game)
    game.advance(45 * MINUTE)
    game.apply(MoveHall(commission.subject.hall, home))
    game.advance(DAY)
    assert (cards(game)[0].progress.text, cards(game)[0].time) == ("45/120 min", "Not moving")
    arrange(game)
    assert due_at(game, 0) == game.now + 75 * MINUTE


def test_a_change_of_duty_alone_starts_and_stops_the_count():
    game = sect()
    post(game, "vigil")
    arrange(game)
    assert due_at(game, 0)
    game.apply(
        Assign(next(each.id for each in game.sect.roster.values() if each.duty == "seclusion"), duty="study")
    )
    assert due_at(game, 0) is None


def test_one_that_is_done_waits_on_the_pet_and_its_place_is_refilled_only_after_the_wait():
    game = sect()
    post(game, "view")
    assert refusal(game, HandInCommission(0)) == "commissions.refused.not_done"
    finish(game)
    game.advance(DAY)
    assert "commission" in [each.kind.id for each in waiting(game)]
    assert refusal(game, SwapCommission(0)) == "commissions.refused.done"
    game.apply(HandInCommission(0))
    assert "notice_board" in game.state.keepsakes.found
    assert refusal(game, HandInCommission(0)) == "commissions.refused.empty"
    game.advance(COMMISSION_RULES.next_hours * HOUR - 1)
    assert game.state.commissions.board[0] is None
    game.advance(1)
    assert game.state.commissions.board[0].kind != "view"


def test_a_swap_costs_only_the_wait():
    game, twin = sect(), sect()
    kind = game.state.commissions.board[1].kind
    game.apply(SwapCommission(1))
    assert (game.state.sect, game.state.purse) == (twin.state.sect, twin.state.purse)
    game.advance(COMMISSION_RULES.swap_hours * HOUR)
    assert game.state.commissions.board[1].kind != kind


def test_keepsakes_come_at_their_counts():
    counts = sorted(each.commissions for each in KEEPSAKES.values() if each.source == "commission")
    game = sect()
    game.state.commissions.handed_in["match"] = counts[2] - 1
    post(game, "view")
    finish(game)
    game.apply(HandInCommission(0))
    assert (
        sorted(n for each in game.state.keepsakes.found if (n := KEEPSAKES[each].commissions)) == counts[:3]
    )


def test_the_goal_chain_makes_the_goods_and_gives_the_halls_back():
    game = sect()
    commission = post(game, "back_order")
    recipes = {hall: list(state.recipes) for hall, state in game.sect.state.halls.items()}
    game.apply(ChainCommission(0))
    assert cards(game)[0].chain.working
    game.advance(3 * HOUR)
    goal = game.automation.steward(GoalChain).goal
    assert commission.done
    assert goal is None or goal.leap
    assert {hall: state.recipes for hall, state in game.sect.state.halls.items()} == recipes


def test_a_windfall_does_not_stop_the_goal_chain_short():
    game = sect()
    commission = post(game, "back_order")
    game.apply(ChainCommission(0))
    game.sect.add_items({commission.subject.item: 2 * commission.goal})
    game.perform()
    game.advance(3 * HOUR)
    assert commission.done


def test_a_goal_of_the_players_own_outlives_the_commission():
    game = sect()
    commission = post(game, "back_order")
    game.apply(ChainCommission(0))
    game.apply(SetGoal(commission.subject.item, 10**9))
    assert cards(game)[0].chain.replaces
    game.apply(SwapCommission(0))
    assert game.automation.steward(GoalChain).goal.count == 10**9


def test_the_goal_chain_is_refused_where_it_cannot_help():
    game, young = sect(), sect("day_3")
    post(game, "view")
    post(young, "back_order")
    assert refusal(game, ChainCommission(0)) == "commissions.refused.no_goods"
    assert refusal(young, ChainCommission(0)) == "refused.not_unlocked"
    assert cards(young)[0].chain is None


def test_time_away_gives_what_time_watched_gives():
    game = sect()
    for place, kind in enumerate(("back_order", "rush", "all_hands")):
        post(game, kind, place)
        arrange(game, place)
    game.apply(ChainCommission(0))
    watched = reloaded(game)
    game.advance(3 * HOUR)
    for _ in range(9):
        watched.advance(20 * MINUTE)
        watched = reloaded(watched)
    assert digest(watched) == digest(game)
    assert sum(each.done for each in game.state.commissions.board) >= 2


@pytest.mark.parametrize("change", [{"hall": ""}, {"hall": "moon_palace"}, {"item": "herb"}])
def test_a_save_that_names_the_wrong_things_is_refused(change):
    game = sect()
    commission = post(game, "view")
    commission.subject = msgspec.structs.replace(commission.subject, **change)
    with pytest.raises(Refused):
        reloaded(game)

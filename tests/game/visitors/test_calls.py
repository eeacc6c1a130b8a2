"""Visitors come, wait and are answered, and the doorkeeper sees to the rest."""

from decimal import Decimal
from itertools import pairwise

import pytest

from fangcun import Game, Refused
from fangcun.bots import visitors as bot
from fangcun.content.visitors.scripts import visits
from fangcun.content.visitors.visitors import REGULARS, VISITING, VISITORS
from fangcun.game.copying import copy_state
from fangcun.game.visitors import offers
from fangcun.game.visitors.calls import AnswerVisitor, visit_of, wait_for_next
from fangcun.game.visitors.doorkeeper import thanks_for
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from tests.playing import opened


def visited(seed=1):
    return opened(Game.new(seed), "visitors")


def next_call(game):
    game.advance(wait_for_next(game))
    return game.state.visitors.in_order()[-1]


def clocks(game):
    stocks = [game.sect.state.insight, *(each.training for each in game.sect.state.disciples)]
    return [stock.at(game.now) for stock in stocks]


def test_nobody_comes_before_the_opening_and_somebody_comes_with_it():
    game = Game.new(1)
    game.advance(3 * HOUR)
    assert not game.state.visitors.waiting
    game.advance(HOUR)
    assert game.state.visitors.in_order() == ["pedlar"]


def test_they_come_about_twice_an_hour_and_three_wait():
    game, times = visited(), []
    for _ in range(60):
        next_call(game)
        times.append(game.now)
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert 25 * MINUTE <= min(gaps) < max(gaps) <= 35 * MINUTE
    assert (len(game.state.visitors.waiting), game.state.visitors.seen_to) == (3, 58)


def test_passers_by_come_only_from_their_day_and_take_turns():
    game = visited()
    came = [next_call(game) for _ in range(30)]
    assert game.now < DAY
    assert {(VISITORS[each].realm, VISITORS[each].day) for each in came} == {(1, 0)}
    assert len(set(came[:5])) == 5


def test_the_doorkeeper_sees_to_the_oldest_passer_by_and_lets_a_story_wait():
    game = visited()
    oldest, second, third = (next_call(game) for _ in range(3))
    assert game.state.visitors.in_order() == ["pedlar", second, third]
    assert game.state.visitors.unpaid == [oldest]


def test_the_doorkeeper_hands_over_his_share_of_both_clocks_after_a_round():
    game = visited()
    while len(game.state.visitors.unpaid) < VISITING.doorkeeper_round - 1:
        next_call(game)
    unpaid = game.fork()
    unpaid.state.visitors.unpaid = []
    for each in (game, unpaid):
        next_call(each)
    rates = [game.sect.state.insight.rate, *(each.training.rate for each in game.sect.state.disciples)]
    seconds = [round((a - b) / rate) for a, b, rate in zip(clocks(game), clocks(unpaid), rates, strict=True)]
    assert seconds == [thanks_for(game.sect, VISITING.doorkeeper_round) // 1000] * 4
    assert seconds[0] > 0
    assert game.state.visitors.unpaid == []


@pytest.mark.parametrize(
    ("roots", "shares"),
    [
        ("wood wood fire", (1, Decimal(1) / 30)),
        ("water water wood", (Decimal(2) / 30, 1)),
        ("wood water fire", (0.5, 0.5)),
    ],
)
def test_the_offer_that_suits_the_sect_pays_in_full(roots, shares):
    sect = Game.new(1).sect
    for disciple, root in zip(sect.state.disciples, roots.split(), strict=True):
        disciple.element = root
    wood_or_water = visits()["tofu_seller"]
    full = 2 * float(offers.full_worth(sect))
    assert [each.ms for each in offers.appraise(sect, wood_or_water)] == [
        pytest.approx(full * float(share), abs=1000) for share in shares
    ]


def test_an_answer_pays_once_and_a_wrong_one_changes_nothing():
    game = visited()
    before = clocks(game)
    game.apply(AnswerVisitor("pedlar", 0))
    assert [after > earlier for after, earlier in zip(clocks(game), before, strict=True)] == [
        False,
        True,
        True,
        True,
    ]
    digest = game.summary()["digest"]
    for command, reason in [
        (AnswerVisitor("pedlar", 0), "is not on the island"),
        (AnswerVisitor("nobody", 0), "no visitor"),
        (AnswerVisitor("pedlar", 2), "offer"),
    ]:
        with pytest.raises(Refused, match=reason):
            game.apply(command)
    assert game.summary()["digest"] == digest


def test_nothing_about_a_visitor_asks_for_a_notification():
    game = visited()
    events = game.advance(2 * DAY) + game.apply(AnswerVisitor(game.state.visitors.in_order()[0], 0))
    ours = [each for each in events if "visitors" in type(each).__module__]
    assert len(ours) >= 2
    assert [each for each in ours if each.notice] == []


@pytest.mark.parametrize("answer", [bot.answer_well, bot.answer_at_random, bot.answer_with_the_first])
def test_a_bot_answers_everyone_and_counts_them(answer):
    game = visited()
    game.advance(2 * HOUR)
    state, answered = game.state.visitors, answer(game)
    assert answered == sum(state.answered.values()) == 3 + state.pleased // VISITING.friend_every
    assert (answer(game), state.waiting) == (0, {})


def answer_the_next(game, well):
    """Answer a visitor whose offers differ, and return who came because of it."""
    state = game.state.visitors
    while True:
        for visitor in state.in_order():
            first, second = offers.appraise(game.sect, visit_of(game, visitor))
            if first.ms != second.ms:
                before = set(state.waiting)
                game.apply(AnswerVisitor(visitor, int((second.ms > first.ms) == well)))
                assert visitor not in state.waiting
                return set(state.waiting) - before
        next_call(game)


def test_every_third_good_answer_brings_a_friend_and_a_poor_one_between_costs_nothing():
    game = visited()
    answers = [True, False, True, False, False, True, True, True, False, True]
    assert [len(answer_the_next(game, well)) for well in answers] == [0, 0, 0, 0, 0, 1, 0, 0, 0, 1]


def test_a_friend_does_not_put_off_the_next_caller_or_overfill_the_bench():
    game = visited()
    game.advance(2 * HOUR)
    game.state.visitors.pleased, wait = 2, wait_for_next(game)
    (friend,) = answer_the_next(game, well=True)
    assert friend not in REGULARS
    assert (len(game.state.visitors.waiting), wait_for_next(game)) == (3, wait)


def test_both_of_two_level_offers_are_good_answers():
    sect = Game.new(1).sect
    for disciple, root in zip(sect.state.disciples, ("wood", "water", "fire"), strict=True):
        disciple.element = root
    assert [each.pleases for each in offers.appraise(sect, visits()["tofu_seller"])] == [True, True]


@pytest.mark.parametrize(
    "damage",
    [
        {"waiting": {"nobody": 0}},
        {"unpaid": ["nobody"]},
        {"chapters": {"goose": [0]}},
        {"chapters": {"crane": []}},
        {"chapters": {"crane": [5, 0]}},
        {"chapters": {"pedlar": [0] * 6}},
    ],
)
def test_a_save_that_the_rules_could_not_have_made_is_refused(damage):
    state = copy_state(visited().state)
    assert set(state.visitors.waiting) <= set(REGULARS)
    for field, value in damage.items():
        setattr(state.visitors, field, value)
    with pytest.raises(Refused):
        Game(state)

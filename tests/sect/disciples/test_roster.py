import pytest

from fangcun import Assign, Pat
from fangcun.content.disciples.disciples import BRANCH_NODES, GRADES, ROSTER, TREE
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.sect.bulk_orders import OrderMany
from fangcun.sect.disciples.duties import work
from fangcun.sect.disciples.growth import LearnNodes, TemperRoot, open_nodes, tree_points
from fangcun.sect.disciples.mood_and_bonds import bond_in_force, mood_step
from fangcun.sect.disciples.roster import Ascend, Recruit, recruit_price
from fangcun.sect.disciples.training import (
    BreakThrough,
    BreakthroughFailed,
    BrokeThrough,
    chance,
    wait_to_ascend,
)
from tests.playing import perfect, plenty, refusal, reloaded, sect_with

pytestmark = pytest.mark.usefixtures("exact")


def test_training_banks_while_a_breakthrough_waits():
    game = sect_with()
    assert refusal(game, BreakThrough(1)) == "refused.not_ready"
    game.advance(wait_to_ascend(game.sect, game.sect.disciple(1)))
    start = game.now
    perfect(game, 1)
    assert game.now - start < 3 * HOUR


def test_a_breakthrough_pays_its_bonus():
    game = sect_with()
    game.advance(HOUR)
    qi = game.sect.qi
    (passed,) = [event for event in game.apply(BreakThrough(1)) if isinstance(event, BrokeThrough)]
    game.advance(DAY)
    assert game.sect.qi >= qi + passed.bonus > qi


def test_a_failure_costs_a_short_wait_and_betters_the_next_try():
    for seed in range(200):
        game = sect_with(seed)
        game.advance(HOUR)
        disciple = game.sect.disciple(1)
        odds, trained = chance(game.sect, disciple), disciple.training.at(game.now)
        if BreakthroughFailed(1) in game.apply(BreakThrough(1)):
            break
    assert (disciple.stage, disciple.ready, disciple.training.at(game.now)) == (0, False, trained)
    assert chance(game.sect, disciple) > odds
    game.advance(10 * MINUTE)
    assert disciple.ready


def test_the_duties_compete():
    def rates(**duty):
        game = sect_with()
        game.apply(Assign(1, **duty))
        state = game.sect.state
        return state.qi.rate, state.insight.rate, state.disciples[0].training.rate

    by_duty = [rates(hall="herb_field"), rates(duty="study"), rates(duty="seclusion")]
    for best, own in enumerate(by_duty):
        assert all(own[best] > other[best] for other in by_duty if other is not own)


def test_each_grade_costs_ten_times_the_last_and_trains_faster():
    def recruit(grade):
        game = sect_with(qi=10**9)
        price = recruit_price(game.sect, grade)
        game.apply(Recruit(grade))
        assert game.sect.qi == 10**9 - price
        assert refusal(game, Recruit()) == "refused.no_seat"
        return price, game.sect.disciple(4).training.rate

    prices, speeds = zip(*(recruit(grade) for grade in range(len(GRADES))), strict=True)
    assert [price / prices[0] for price in prices] == [1, 10, 100, 1000, 10000]
    assert list(speeds) == sorted(set(speeds))


def test_one_who_ascends_leaves_an_echo_and_a_legacy():
    game = sect_with(qi=10**9)
    assert refusal(game, Ascend(1)) == "refused.cannot_ascend"
    perfect(game, 1)
    game.apply(LearnNodes(1, ["curious"]))
    game.apply(Ascend(1))
    state = game.sect.state
    assert ([each.id for each in state.disciples], state.echoes, state.honour_roll[0].id) == ([2, 3], 1, 1)
    game.apply(Recruit())
    assert game.sect.disciple(4).legacy.node == "curious"
    assert game.sect.personal("study", game.sect.disciple(4)) == TREE["curious"].effect.value


def test_an_empty_sect_can_be_patted_saved_and_filled_again():
    game = sect_with()
    for number in (1, 2, 3):
        perfect(game, number)
    game.apply(OrderMany([1, 2, 3], "ascend"))
    game = reloaded(game)
    game.apply(Pat())
    game.apply(Recruit())
    assert len(game.sect.roster) == 1


@pytest.mark.slow
def test_the_roll_of_honour_is_bounded_and_keeps_the_founders():
    game = sect_with()
    for number in range(1, ROSTER.honour_roll + 8):
        perfect(game, number)
        game.apply(Ascend(number))
        game.apply(Recruit())
    roll = [each.id for each in game.sect.state.honour_roll]
    assert (roll[:3], len(roll), roll[-1]) == ([1, 2, 3], 3 + ROSTER.honour_roll, number)


def test_a_dao_ancestor_can_learn_the_whole_tree_in_its_order():
    game = sect_with(qi=10**9)
    game.apply(Recruit(4))
    assert refusal(game, LearnNodes(1, ["curious"])) == "refused.no_tree_points"
    assert refusal(game, LearnNodes(4, [BRANCH_NODES["wisdom"][1].id])) == "refused.node_out_of_turn"
    perfect(game, 4)
    disciple = game.sect.disciple(4)
    while tree_points(game.sect, disciple):
        game.apply(LearnNodes(4, [open_nodes(disciple.nodes)[0].id]))
    assert len(disciple.nodes) == len(TREE) == 25


def test_a_tempered_root_costs_items_and_works_and_trains_better():
    assert refusal(sect_with(), TemperRoot(2)) == "refused.short_of"
    game = sect_with(items=plenty())
    disciple = game.sect.disciple(2)
    before = work(game.sect, disciple, "spirit_grove"), disciple.training.rate
    game.apply(TemperRoot(2))
    assert work(game.sect, disciple, "spirit_grove") > before[0]
    assert disciple.training.rate > before[1]
    assert game.sect.held("timber") < 10**6


def test_pats_and_suitable_work_lift_the_mind_and_time_never_lowers_it():
    game = sect_with()
    for _ in range(10):
        game.apply(Pat(1))
    game.advance(30 * DAY)
    assert [mood_step(each) for each in game.sect.state.disciples] == [1, 5, 0]


def test_a_bond_grows_in_a_shared_duty_and_waits_while_the_two_are_apart():
    game = sect_with()
    game.apply(OrderMany([1, 3], "seclusion"))
    first = game.sect.disciple(1)
    alone = first.training.rate
    game.advance(DAY)
    assert (first.partner, bond_in_force(game.sect, first)) == (3, 5)
    assert first.training.rate > alone
    game.apply(Assign(3, duty="study"))
    assert (first.bond, first.training.rate) == (5, alone)


def test_an_order_to_many_is_refused_only_if_none_can_obey():
    game = sect_with()
    assert refusal(game, OrderMany([1, 2, 3], "break_through")) == "refused.not_ready"
    game.apply(OrderMany([1, 99], "study"))
    assert game.sect.disciple(1).duty == "study"

"""An echo holds the post of one who ascends, until successors do as much."""

from decimal import Decimal

import pytest

from fangcun import Assign, Game, Refused
from fangcun.automation.switches import SetSteward
from fangcun.fate.artifacts import WearArtifact
from fangcun.fate.state import AffixRoll, Piece
from fangcun.kernel.clock import HOUR
from fangcun.sect.disciples.held_posts import share_taken_over
from fangcun.sect.disciples.roster import Ascend, Recruit
from fangcun.sect.disciples.staff import staff_factor
from fangcun.sect.income import explain_hall_qi
from tests.ascending import perfected, without_stewards
from tests.playing import digest, refusal, reloaded, sect_with
from tests.saves.aged import sect_at

pytestmark = pytest.mark.usefixtures("exact")

FIELD = "herb_field"
ECHO = Decimal("1.0544")


def near(value):
    return pytest.approx(value, rel=Decimal("1e-4"))


def staffed(game, hall=FIELD):
    return staff_factor(game.sect, hall, game.sect.workers(hall))


def day_3_with_its_only_worker_perfected():
    game = without_stewards(sect_at("day_3"))
    worker = next(each.id for each in game.sect.state.disciples if each.hall)
    return perfected(game, worker), worker


def test_the_promised_gain_is_what_an_ascension_brings_and_it_lasts():
    game, worker = day_3_with_its_only_worker_perfected()
    before = game.sect.cache.income
    game.apply(Ascend(worker))
    assert game.sect.cache.income == near(before * ECHO)
    game.advance(12 * HOUR)
    assert game.sect.cache.income > before


def test_the_breakdown_names_the_echo():
    game = perfected(Game.new(1), 1)
    game.apply(Ascend(1))
    assert "source.workers_echo" in {step.source.key for step in explain_hall_qi(game.sect, FIELD).steps}


def test_a_weaker_successor_adds_nothing_and_may_leave_again():
    game = perfected(Game.new(1), 1)
    before = staffed(game)
    game.apply(Ascend(1))
    game.apply(Assign(3, FIELD))
    assert staffed(game) == near(before)
    assert 0 < share_taken_over(game.sect, FIELD) < 1
    game.apply(Assign(3, duty="seclusion"))
    assert staffed(game) == near(before)


def test_the_echo_leaves_for_good_once_successors_do_as_much():
    game = perfected(Game.new(1), 1, 2)
    game.apply(Ascend(1))
    game.apply(Assign(2, FIELD))
    assert game.sect.state.held_posts == {}
    game.apply(Assign(2, duty="seclusion"))
    assert staffed(game) == 1


def test_a_colleague_goes_on_adding_to_the_echo():
    game = perfected(Game.new(1), 1)
    alone = staffed(game)
    game.apply(Assign(2, FIELD))
    together = staffed(game)
    game.apply(Ascend(1))
    assert staffed(game) == near(together)
    game.apply(Assign(2, duty="seclusion"))
    assert staffed(game) == near(alone)


def test_the_echo_makes_up_for_the_bond_that_a_partner_loses():
    game = Game.new(1)
    game.apply(Assign(2, FIELD))
    game.advance(24 * HOUR)
    game = perfected(game, 1)
    assert game.sect.disciple(2).bond == 5
    before = staffed(game)
    game.apply(Ascend(1))
    assert staffed(game) == near(before)


def test_ascending_from_one_hall_again_and_again_piles_up_no_echoes():
    game = perfected(sect_with(qi=10**9), 1)
    game.apply(Ascend(1))
    held = staffed(game)
    for number in range(4, 10):
        game.sect.state.legacies.clear()
        game.apply(Recruit())
        game.sect.disciple(number).element = "metal"
        game = reloaded(game)
        game.apply(Assign(number, FIELD))
        game = perfected(game, number)
        game.apply(Ascend(number))
    assert staffed(game) == near(held)


def test_a_successor_takes_the_post_and_the_one_that_they_leave_is_held():
    game = perfected(Game.new(1), 1)
    before = staffed(game), staffed(game, "iron_mine")
    game.apply(Ascend(1, successor=3))
    assert game.sect.disciple(3).hall == FIELD
    assert (staffed(game), staffed(game, "iron_mine")) == tuple(map(near, before))
    game.apply(Assign(3, "iron_mine"))
    assert staffed(game, "iron_mine") == near(before[1])


def test_who_cannot_succeed_is_refused():
    game = perfected(Game.new(1), 1)
    game.apply(Assign(2, FIELD))
    assert refusal(game, Ascend(1, successor=1)) == "refused.cannot_succeed"
    assert refusal(game, Ascend(1, successor=2)) == "refused.cannot_succeed"
    assert refusal(game, Ascend(1, successor=99)) == "refused.no_such_disciple"
    game.apply(Assign(1, duty="seclusion"))
    assert refusal(game, Ascend(1, successor=3)) == "refused.cannot_succeed"


def test_what_an_artifact_gave_the_sect_stays_and_does_not_pile_up():
    game = perfected(Game.new(1), 1, 2)
    for number in (1, 2):
        game.fate.state.pieces.append(Piece(number, "iron_sceptre", [AffixRoll("gathered_spirit", 4)], {}))
    game.fate.state.serial = 2
    game.apply(WearArtifact(1, 1))
    bonus = game.world.modifiers.value("qi")
    game.apply(Ascend(1))
    assert game.world.modifiers.value("qi") >= bonus
    game.apply(WearArtifact(2, 2))
    assert game.fate.state.echoed_gifts == []
    game.apply(Ascend(2))
    assert [gift.value for gift in game.fate.state.echoed_gifts] == [Decimal("1.0875")]


def test_auto_assign_takes_no_worker_to_replace_a_hermit_while_the_seat_is_free():
    game = without_stewards(sect_at("day_3"))
    game.apply(SetSteward("auto_assign"))
    game.advance(HOUR)
    hermit = next(each.id for each in game.sect.state.disciples if each.duty == "seclusion")
    game = perfected(game, hermit)
    before = game.sect.cache.income
    game.apply(Ascend(hermit))
    game.advance(12 * HOUR)
    assert game.sect.cache.income > before


def test_a_held_post_is_saved():
    game, worker = day_3_with_its_only_worker_perfected()
    game.apply(Ascend(worker))
    loaded = reloaded(game)
    for each in (game, loaded):
        each.advance(HOUR)
    assert digest(loaded) == digest(game)


def test_a_save_with_an_echo_in_no_hall_is_refused():
    game = perfected(Game.new(1), 1)
    game.apply(Ascend(1))
    game.sect.state.held_posts["nowhere"] = game.sect.state.held_posts[FIELD]
    with pytest.raises(Refused):
        reloaded(game)

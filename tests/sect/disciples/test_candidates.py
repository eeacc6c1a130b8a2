"""The three at the gate, and their quirks."""

from decimal import Decimal

import pytest

from fangcun import Assign, Refused
from fangcun.automation.stewards.recruiting import PreferRecruits
from fangcun.automation.switches import SetSteward
from fangcun.content.disciples.quirks import QUIRKS
from fangcun.content.halls.halls import HALLS
from fangcun.game.newcomers import RareRecruitJoined
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.sect.disciples import quirks
from fangcun.sect.disciples.candidates import PromiseSeat, call_candidates, is_rare
from fangcun.sect.disciples.duties import study, work
from fangcun.sect.disciples.roster import Ascend, Recruit
from tests.ascending import perfected
from tests.fate.luck import only, rich
from tests.playing import opened, reloaded

pytestmark = pytest.mark.usefixtures("exact")


def at_the_gate(*given):
    game = opened(rich(qi=10**12, unlocks="all"), "candidates")
    for candidate, quirk in zip(game.sect.state.candidates, given, strict=False):
        candidate.quirk = quirk
    return game


def with_quirk(quirk):
    """The first founder, whose root is water, has it."""
    game = rich()
    game.sect.disciple(1).quirk = quirk
    return reloaded(game)


def test_recruits_have_no_quirk_before_the_candidates_come():
    game = rich(qi=10**12)
    game.apply(Recruit())
    assert (game.sect.disciple(4).quirk, game.sect.state.candidates) == (None, [])


def test_only_a_recruit_changes_who_waits():
    game = at_the_gate("shy", "fidget", "mutters")
    first = reloaded(game).sect.state.candidates
    game.advance(HOUR)
    game = reloaded(game)
    assert game.sect.state.candidates == first
    game.apply(Recruit(0, first[1].id))
    joined = game.sect.disciple(4)
    assert (joined.name, joined.element, joined.quirk) == (first[1].name, first[1].element, "fidget")
    assert {each.id for each in game.sect.state.candidates} == {4, 5, 6}


def test_a_candidate_who_has_gone_is_refused_and_nothing_is_paid():
    game = at_the_gate()
    qi = game.sect.qi
    for command in (Recruit(0, 99), PromiseSeat(99)):
        with pytest.raises(Refused, match="no longer at the gate"):
            game.apply(command)
    assert game.sect.qi == qi


@pytest.mark.parametrize(
    ("knack", "promised", "joins"),
    [
        (None, None, "shy"),
        ("work", None, "homebody"),
        ("study", None, "shy"),
        ("work", 2, "runaway_librarian"),
    ],
)
def test_auto_recruit_takes_the_promised_then_the_preferred_and_never_a_rare_one_unasked(
    knack, promised, joins
):
    game = at_the_gate("shy", "homebody", "runaway_librarian")
    game.apply(PreferRecruits(knack))
    game.apply(PromiseSeat(promised and game.sect.state.candidates[promised].id))
    game.apply(SetSteward("auto_recruit"))
    game.advance(MINUTE)
    assert game.sect.disciple(4).quirk == joins


def test_a_rare_candidate_waits_through_other_recruits_and_pays_on_joining():
    game = at_the_gate("shy", "homebody", "runaway_librarian")
    rare = game.sect.state.candidates[2].id
    game.apply(Recruit())
    game = perfected(game, 4)
    game.apply(Ascend(4))
    before = game.sect.insight
    (joined,) = only(RareRecruitJoined, game.apply(Recruit(0, rare)))
    assert game.sect.insight - before == pytest.approx(joined.winnings[0].amount) != 0


def test_every_quirk_comes_and_the_first_at_the_gate_is_never_rare():
    sect, seen = at_the_gate().sect, set()
    for _ in range(300):
        call_candidates(sect, joined=sect.state.candidates[-1])
        waiting = sect.state.candidates
        assert len({each.quirk for each in waiting}) == len({each.name.given for each in waiting}) == 3
        assert not any(map(is_rare, waiting[:2]))
        seen |= {each.quirk for each in waiting}
    assert seen == QUIRKS.keys()


def test_every_quirk_only_helps_by_a_bounded_amount_and_none_repeats_another():
    for quirk in QUIRKS.values():
        effects = [*quirk.effects, *quirk.for_friend]
        assert effects
        for each in effects:
            assert each.value > (0 if each.stat == "breakthrough" else 1)
            assert each.value <= (Decimal("1.08") if each.stat == "training" else 3)
            assert quirk.when != "alone" or each.stat not in ("work", "study", "craft")
    assert len({repr((each.when, each.effects, each.for_friend)) for each in QUIRKS.values()}) == len(QUIRKS)


def test_a_quirk_for_a_kind_of_hall_is_weighed_for_each_hall_wherever_they_are_now():
    plain, keen = rich().sect, with_quirk("always_cold").sect
    for hall in keen.state.halls:
        factor = work(keen, keen.disciple(1), hall) / work(plain, plain.disciple(1), hall)
        assert factor == (Decimal("2.2") if HALLS[hall].element == "fire" else 1)


@pytest.mark.parametrize(
    "quirk",
    [each for each in QUIRKS.values() if each.when in quirks.POST_CONDITIONS],
    ids=lambda each: each.id,
)
def test_a_mortal_sect_has_a_post_for_each_quirk_that_asks_for_one(quirk):
    posts = [*rich().sect.state.halls, "study", "seclusion", "expedition"]
    assert {quirks.fits_post(quirk, "water", post) for post in posts} == {True, False}


def test_training_follows_the_duty():
    plain, sleeper = rich(), with_quirk("sleeps_standing")
    for duty, factor in (("seclusion", "1.04"), ("study", "1")):
        for game in (plain, sleeper):
            game.apply(Assign(1, duty=duty))
        rates = [game.sect.disciple(1).training.rate for game in (plain, sleeper)]
        assert rates[1] / rates[0] == pytest.approx(Decimal(factor))


def test_a_friend_gains_only_while_the_two_are_bonded_and_together():
    games = rich(), with_quirk("but_why")

    def friends_gain():
        plain, curious = (study(game.sect, game.sect.disciple(2)) for game in games)
        return round(curious / plain, 6)

    for game in games:
        game.apply(Assign(1, duty="study"))
        game.apply(Assign(2, duty="study"))
    assert friends_gain() == 1
    for game in games:
        game.advance(4 * HOUR)
    assert friends_gain() == Decimal("1.2")
    for game in games:
        game.apply(Assign(1, duty="seclusion"))
    assert friends_gain() == 1

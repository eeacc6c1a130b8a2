"""Auto-assign is optimal with bonds held fixed."""

import itertools
import random
from collections import Counter
from decimal import Decimal

import pytest

from fangcun.automation.stewards.assigning import AutoAssign, SetAutoAssign, SetPinned
from fangcun.automation.stewards.matching import best_matching
from fangcun.automation.stewards.placement import Quota, best_posts, post_of
from fangcun.automation.switches import SetSteward
from fangcun.content.automation.automation import AUTOMATION
from fangcun.content.halls.halls import ELEMENTS
from fangcun.kernel.clock import DAY, GRID, HOUR, MINUTE
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.duties import Assign, Assigned, places, set_duty
from fangcun.sect.disciples.roster import Recruit
from fangcun.sect.settling import settle
from tests.automation.sects import last_realm, staffed
from tests.playing import reloaded


def test_the_matching_is_as_good_as_the_best_of_all():
    dice = random.Random(1)
    for _ in range(300):
        room = [dice.randint(1, 3) for _ in range(dice.randint(1, 4))]
        most = dice.choice((3, 10**30))
        worth = [[dice.randrange(most) for _ in room] for _ in range(dice.randint(1, min(5, sum(room))))]
        totals = {
            posts: sum(row[post] for row, post in zip(worth, posts, strict=True))
            for posts in itertools.product(range(len(room)), repeat=len(worth))
            if all(count <= room[post] for post, count in Counter(posts).items())
        }
        assert totals[tuple(best_matching(worth, room))] == max(totals.values())


def mixed_sect(seed):
    dice = random.Random(seed)
    levels = {hall: dice.randint(3, 9) for hall in ("herb_field", "spirit_grove", "iron_mine")}
    game = staffed(seed=seed, qi=10**9, levels=levels)
    game.apply(Recruit())
    for each in game.sect.state.disciples:
        each.element, each.grade, each.root = dice.choice(ELEMENTS), dice.randrange(5), dice.randrange(6)
    return reloaded(game)


RATES = {
    "qi": lambda sect: sect.state.qi.rate,
    "insight": lambda sect: sect.state.insight.rate,
    "training": lambda sect: sum(each.training.rate for each in sect.state.disciples),
}


@pytest.mark.parametrize("purpose", RATES)
@pytest.mark.parametrize("seed", range(4))
@in_game_context
def test_no_other_placement_gives_a_better_real_rate(seed, purpose):
    sect = mixed_sect(seed).sect
    students, hermits = int(purpose == "insight" or seed % 2), int(purpose == "training")
    chosen = tuple(best_posts(sect, sect.state.disciples, Quota(purpose, students, hermits)))
    rates = {}
    for posts in itertools.product([*sect.state.halls, "study", "seclusion"], repeat=4):
        count = Counter(posts)
        fits = all(count[hall] <= places(sect, hall) for hall in sect.state.halls)
        if fits and (count["study"], count["seclusion"]) == (students, hermits):
            for disciple, post in zip(sect.state.disciples, posts, strict=True):
                set_duty(sect, disciple, *(("work", post) if post in sect.state.halls else (post, None)))
            settle(sect)
            rates[posts] = RATES[purpose](sect)
    assert rates[chosen] >= max(rates.values()) * (1 - Decimal("1e-9"))
    assert rates[chosen] > min(rates.values())


def test_a_pinned_disciple_stays_and_counts_towards_the_quota():
    game = staffed("auto_assign")
    game.apply(Assign(1, duty="seclusion"))
    game.apply(SetPinned(1, True))
    game.apply(SetAutoAssign("qi", students=2, hermits=1))
    game.advance(DAY)
    assert [post_of(each) for each in game.sect.state.disciples] == ["seclusion", "study", "study"]


def test_everyone_is_placed_on_time_or_on_request_and_only_a_recruit_between():
    game = staffed("auto_assign", qi=10**6)
    game.apply(SetAutoAssign("qi", students=0, hermits=4))
    game.advance(GRID)
    game.apply(Assign(1, duty="study"))
    game.apply(Recruit())
    wait = AUTOMATION.solve_hours * HOUR - MINUTE
    moved = [event.disciple for event in game.advance(wait) if isinstance(event, Assigned)]
    assert set(moved) == {4}
    game.advance(MINUTE)
    assert {each.duty for each in game.sect.state.disciples} == {"seclusion"}
    game.apply(SetAutoAssign("qi", students=0, hermits=0))
    game.advance(GRID)
    assert {each.duty for each in game.sect.state.disciples} == {"work"}


@pytest.mark.parametrize("purpose", ["qi", "goods"])
def test_a_full_roster_is_placed_to_its_quota(purpose):
    game = last_realm()
    game.apply(SetSteward("auto_assign"))
    game.apply(SetAutoAssign(purpose, 10, 5))
    game.advance(GRID)
    duties = Counter(each.duty for each in game.sect.state.disciples)
    assert (duties["study"], duties["seclusion"]) == (10, 5)
    assert game.automation.steward(AutoAssign).resting.key == "rest.next_placing"

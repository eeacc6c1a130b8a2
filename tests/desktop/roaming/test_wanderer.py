"""A roamer's routes, followed on a made-up desktop with a made-up clock."""

import math
from itertools import pairwise
from random import Random

import pytest

from fangcun_desktop.roaming.ledges import Ledge, Point
from fangcun_desktop.roaming.routes import Routes, ledge_under
from fangcun_desktop.roaming.wanderer import Wanderer

FLOOR, TOP, OTHER_SCREEN = Ledge(760, 34, 966), Ledge(300, 134, 466, window=7), Ledge(500, 1034, 1766)
TICK_S = 0.1


class Outing:
    def __init__(self, at, ledges=(FLOOR, TOP, OTHER_SCREEN), seed=1):
        self.ledges, self.now = list(ledges), 0
        self.wanderer = Wanderer(Point(*at), Routes(Random(seed), 1, 30), lambda: self.ledges)

    def watch(self, seconds, pointer=None):
        """The act and the place at each tick."""
        seen = []
        for _ in range(round(seconds / TICK_S)):
            self.now += TICK_S
            self.wanderer.advance(self.now, pointer)
            seen.append((self.wanderer.leg.act, self.wanderer.place))
        return seen

    def until(self, *acts):
        assert any(self.watch(TICK_S)[0][0] in acts for _ in range(9000)), f"never came to {acts}"
        return self.wanderer.place


def acts(seen):
    return list(dict.fromkeys(act for act, _ in seen))


@pytest.mark.parametrize("seed", range(5))
def test_in_half_an_hour_it_visits_every_ledge_never_jumps_and_leaves_one_only_by_sword(seed):
    outing = Outing((500, 760), seed=seed)
    seen = outing.watch(1800)
    grounded = [(act, ledge_under(place, outing.ledges)) for act, place in seen if act != "fly"]
    assert {ledge for _, ledge in grounded} == set(outing.ledges)
    assert {ledge for act, ledge in grounded if act == "sit"} == {TOP}
    assert set(acts(seen)) == {"walk", "fly", "land", "stand", "sit", "pastime"}
    for (act, before), (_, after) in pairwise(seen):
        assert math.dist(before, after) <= {"fly": 50, "walk": 3.001}.get(act, 0)


@pytest.mark.parametrize(
    ("at", "way", "end"),
    [
        ((200, 50), "dangle", (200, 300)),
        ((200, 335), "dangle", (200, 300)),
        ((200, 345), "dangle", (200, 760)),
        ((-90, 900), "fly", (34, 760)),
    ],
)
def test_let_go_it_falls_to_the_first_ledge_below_or_flies_to_the_nearest(at, way, end):
    outing = Outing(at)
    assert acts(outing.watch(0.2)) == [way]
    assert outing.until("land") == end


def test_it_falls_when_its_window_goes_and_not_when_another_does():
    outing = Outing((200, 300))
    seat = outing.until("sit")
    assert outing.wanderer.perch == TOP.window
    outing.ledges.remove(OTHER_SCREEN)
    outing.wanderer.check_footing(outing.now)
    assert outing.wanderer.leg.act == "sit"
    outing.ledges.remove(TOP)
    outing.wanderer.check_footing(outing.now)
    assert outing.until("land") == (seat.x, FLOOR.y)


@pytest.mark.parametrize(("ledge", "way"), [(FLOOR, "walk"), (Ledge(300, 200, 210, window=7), "fly")])
def test_it_steps_away_from_a_pointer_that_lingers_but_not_from_one_that_passes(ledge, way):
    outing = Outing((205, ledge.y), [ledge])
    at = outing.until("stand", "sit", "pastime")
    outing.ledges = list({ledge, FLOOR})
    pointer = Point(at.x + (5 if at.x > 500 else -5), at.y - 30)
    assert "startled" not in acts(outing.watch(0.4, pointer) + outing.watch(0.4))
    assert acts(outing.watch(6, pointer))[1:3] == ["startled", way]
    assert not outing.wanderer.routes.is_in_the_way(outing.wanderer.place, pointer)


def test_a_walker_turns_back_from_a_pointer_in_its_path():
    outing = Outing((500, 760), [FLOOR])
    at = outing.until("walk")
    onward = math.copysign(1, outing.wanderer.leg.end.x - at.x)
    pointer = Point(at.x + 35 * onward, at.y - 30)
    assert acts(outing.watch(6, pointer)) == ["walk", "startled", "stand"]
    assert (pointer.x - outing.wanderer.place.x) * onward > 100


def test_with_nowhere_to_go_it_stays():
    outing = Outing((50, 90), [Ledge(90, 50, 50)])
    assert {place for _, place in outing.watch(60, Point(50, 60))} == {(50, 90)}


def test_it_hangs_for_as_long_as_it_is_held():
    outing = Outing((500, 760))
    outing.wanderer.hold(Point(600, 100), 0)
    outing.wanderer.check_footing(0)
    assert set(outing.watch(60, Point(600, 50))) == {("dangle", (600, 100))}


def test_called_from_another_screen_it_flies_home_and_nothing_turns_it_back():
    outing = Outing((1700, 500))
    outing.wanderer.go_home(Point(-3000, 200), 0)
    outing.watch(1)
    outing.wanderer.check_footing(outing.now)
    outing.wanderer.greet(outing.now)
    assert (outing.wanderer.faces_left, outing.wanderer.is_home) == (True, False)
    assert outing.watch(5.2)[-1] == ("fly", (-3000, 200))
    assert outing.wanderer.is_home

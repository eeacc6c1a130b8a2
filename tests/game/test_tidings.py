"""What the disciples are given to tell during a catch-up."""

from fangcun.game.tidings import Tiding, Tidings
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.disciples.pats import Patted
from fangcun.sect.halls.levels import HallOpened
from fangcun.sect.realms.gates import GateOpened


def test_each_kind_has_its_turn_with_its_latest_news_and_the_day_on_which_that_happened():
    tidings, field, forge = Tidings(), HallOpened("herb_field"), HallOpened("sword_forge")
    tidings.note([field, Patted(1)], HOUR)
    assert tidings.take(DAY) == Tiding(1, field.headline())
    tidings.note([field], 2 * DAY)
    tidings.note([forge], 3 * DAY)
    tidings.note([GateOpened(2, 0)], 5 * DAY)
    assert [tidings.take(9 * DAY) for _ in range(3)] == [
        Tiding(6, GateOpened(2, 0).headline()),
        Tiding(4, forge.headline()),
        Tiding(10, None),
    ]


def test_the_same_news_is_told_once():
    tidings, field = Tidings(), HallOpened("herb_field")
    tidings.note([field], HOUR)
    assert tidings.take(DAY).news == field.headline()
    tidings.note([field], 2 * DAY)
    assert tidings.take(3 * DAY) == Tiding(4, None)

"""Activities open on their days, and an old sect meets those that it has passed one at a time."""

from fangcun import Game, Pat
from fangcun.content.realms.openings import OPENING_RULES, OPENINGS
from fangcun.game.openings import Opened
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from tests.saves.aged import sect_at


def activities(events):
    return [each.opening for each in events if isinstance(each, Opened) and not OPENINGS[each.opening].widens]


def test_a_new_sect_meets_each_on_its_day_even_while_away():
    game = Game.new(1)
    game.advance(6 * DAY)
    due = {each.id: int(each.days * DAY) for each in OPENINGS.values() if each.realm == 1}
    opened = game.state.record.openings
    assert opened.keys() == due.keys()
    assert all(0 <= opened[each] - due[each] <= 15 * MINUTE for each in due)


def test_an_old_sect_meets_one_activity_a_visit_and_only_the_first_while_away():
    game = sect_at("day_14")
    assert activities(game.advance(12 * HOUR)) == ["visitors"]
    met = []
    for _ in range(4):
        met.append(activities(game.apply(Pat())))
        assert activities(game.apply(Pat()) + game.advance(OPENING_RULES.catch_up_hours * HOUR)) == []
    assert met == [["candidates"], ["commissions"], ["destinations"], ["beasts"]]
    assert game.sect.has("beast_habits")

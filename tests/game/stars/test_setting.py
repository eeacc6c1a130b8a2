"""Setting echoes on the star chart."""

import itertools
from decimal import Decimal

import pytest

from fangcun import Refused
from fangcun.bots import stars as bots
from fangcun.content.common.stats import STATS
from fangcun.content.halls.halls import ELEMENTS
from fangcun.content.stars.stars import MANSIONS, MANSIONS_OF, STAR_RULES, SYMBOLS
from fangcun.game.firsts import firsts
from fangcun.game.stars import light
from fangcun.game.stars.setting import EchoSet, MansionFinished, SetEcho, SymbolFinished, next_echo_in
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.views.pet.badge import waiting as on_badge
from tests.game.stars.sky import EVERY_STAR, QUARTERS, charted, fill, honour, place
from tests.playing import digest, opened, refusal, reloaded, sect_with, unguided

GAP = STAR_RULES.arrival_minutes[0] * MINUTE


def shone(events):
    return next(each.light for each in events if isinstance(each, EchoSet))


def boons(game):
    return {each.source.key: each.value for each in game.world.modifiers._groups.get("stars", ())}


def test_the_sky_has_four_times_seven_mansions_whose_stars_are_joined_and_far_enough_apart_to_click():
    assert [len(MANSIONS_OF[symbol]) for symbol in SYMBOLS] == [7, 7, 7, 7]
    for mansion in MANSIONS.values():
        assert {star for line in mansion.lines for star in line} == set(range(len(mansion.stars))), mansion.id
        assert mansion.boon.stat in STATS
        for one, other in itertools.combinations(mansion.stars, 2):
            assert (one.x - other.x) ** 2 + (one.y - other.y) ** 2 >= 18**2, mansion.id


def test_light_is_one_and_two_for_a_liked_root_and_two_for_each_neighbour_that_feeds_or_is_fed():
    game = charted()
    assert shone(place(game, "wood", "dipper", 0)) == 3
    assert shone(place(game, "earth", "dipper", 2)) == 1
    # Star 1 likes water, but fire is fed by the wood on one side and feeds the earth on the other.
    assert shone(place(reloaded(game), "water", "dipper", 1)) == 5
    assert shone(place(reloaded(game), "fire", "dipper", 1)) == 5
    assert shone(place(reloaded(game), "metal", "dipper", 1)) == 3
    assert shone(place(game, "earth", "dipper", 1)) == 1


def test_setting_an_echo_pays_both_clocks_and_spends_nothing():
    game = charted("wood")
    sect, (echo,) = game.sect, game.state.stars.waiting
    pupil = sect.state.disciples[0]
    insight, training, echoes = sect.insight, pupil.training.at(game.now), sect.state.echoes
    game.apply(SetEcho(echo.id, "horn", 0))
    seconds = 60 * round(3 * STAR_RULES.minutes_a_light[0])
    assert sect.insight - insight == pytest.approx(sect.state.insight.rate * seconds)
    assert pupil.training.at(game.now) - training == pytest.approx(pupil.training.rate * seconds)
    assert (sect.state.echoes, [each.id for each in sect.state.honour_roll]) == (echoes, [echo.id])


def test_echoes_come_one_at_a_time_until_three_wait_and_none_comes_twice():
    game = charted(*ELEMENTS)
    first = [each.id for each in game.state.stars.waiting]
    assert (len(first), next_echo_in(game)) == (3, None)
    assert bots.set_first(game) == 3
    game.advance(GAP - 1)
    assert not light.decision_waits(game)
    game.advance(1)
    assert light.decision_waits(game)
    game.advance(3 * GAP)
    later = [each.id for each in game.state.stars.waiting]
    assert sorted(first + later) == [each.id for each in game.sect.state.honour_roll]


def test_those_whom_the_player_starred_are_called_first():
    game = sect_with(realm=4)
    game.sect.state.honour_roll += [honour(game, root) for root in ELEMENTS]
    game.sect.state.honour_roll[3].starred = True
    assert opened(game, "stars").state.stars.waiting[0].element == ELEMENTS[3]


def test_a_finished_mansion_gives_a_boon_that_grows_with_its_light_and_opens_the_next():
    dim, bright = charted(), charted()
    for game, roots in ((dim, ("metal", "metal")), (bright, ("wood", "fire"))):
        place(game, roots[0], "horn", 0)
        assert boons(game) == {}
        assert MansionFinished("horn") in place(game, roots[1], "horn", 1)
        assert list(light.open_stars(game)) == ["neck", "dipper"]
        assert (game.now, "story", "mansion_horn") in firsts(game)
    assert (boons(dim), boons(bright)) == (
        {"mansion.horn": Decimal("1.05")},
        {"mansion.horn": Decimal("1.15")},
    )
    assert boons(reloaded(bright)) == boons(bright)


def test_each_quarter_waits_for_its_opening_and_a_wrong_order_changes_nothing():
    game = charted("wood", "fire")
    one, other = (each.id for each in game.state.stars.waiting)
    game.apply(SetEcho(one, "horn", 0))
    assert refusal(game, SetEcho(one, "horn", 1)) == "stars.refused.not_waiting"
    assert refusal(game, SetEcho(other, "orion", 0)) == "stars.refused.no_mansion"
    for mansion, star in (("horn", 0), ("horn", 2), ("horn", -1), ("neck", 0), ("legs", 0)):
        assert refusal(game, SetEcho(other, mansion, star)) == "stars.refused.star_closed"
    assert list(light.open_stars(opened(game, "western_sky"))) == ["horn", "dipper", "legs"]


def test_a_full_sky_goes_on_with_the_moon_and_never_dims():
    game = charted(quarters=QUARTERS)
    for star in (0, 1):
        place(game, "metal", "horn", star)
    fill(game, EVERY_STAR - 3)
    ((mansion, (star,)),) = light.open_stars(game).items()
    assert SymbolFinished(MANSIONS[mansion].symbol) in place(game, "wood", mansion, star)
    before = boons(game)
    assert len(before) == 32
    assert not any(light.open_stars(game).values())
    game.advance(DAY)
    assert light.open_stars(game) == {"neck": [0, 1, 2, 3]}
    for star in range(4):
        place(game, "earth", "neck", star)
    assert (boons(game), light.open_stars(game)) == (before, {"neck": []})
    game.advance(27 * DAY)
    events = place(game, "fire", "horn", 0) + place(game, "wood", "horn", 1)
    assert boons(game)["mansion.horn"] > before["mansion.horn"]
    assert not any(isinstance(each, MansionFinished) for each in events)


def test_the_brightest_possible_sky_adds_less_than_two_percent_to_either_clock():
    for stat in ("insight", "training"):
        total = sum(each.boon.value - 1 for each in SYMBOLS.values() if each.boon.stat == stat)
        for mansion in MANSIONS.values():
            most = (1 + STAR_RULES.liked_light) * len(mansion.stars) + STAR_RULES.line_light * len(
                mansion.lines
            )
            total += light.boon(mansion, most).value - 1 if mansion.boon.stat == stat else 0
        assert 0 < total < Decimal("0.02")


def test_thought_gives_half_as_much_light_again():
    def light_by(bot):
        game = charted(*(ELEMENTS[n * n // 3 % 5] for n in range(30)), quarters=QUARTERS)
        for _ in range(10):
            bot(game)
            game.advance(3 * GAP)
        state = game.state.stars
        return sum(light.light_of(each, light.roots(state, each)) for each in MANSIONS.values())

    assert light_by(bots.set_brightest) > 1.5 * light_by(bots.set_first)


def test_time_away_calls_the_same_echoes_as_time_watched():
    away = charted(*ELEMENTS, *ELEMENTS)
    bots.set_brightest(away)
    watched = reloaded(away)
    away.advance(5 * HOUR)
    for _ in range(10):
        watched.advance(HOUR // 2)
        watched = reloaded(watched)
    assert digest(away) == digest(watched)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state.sky.update(orion=state.sky["horn"]),
        lambda state: state.sky["horn"].keepers.append(None),
        lambda state: setattr(state.sky["horn"], "finished", 0),
        lambda state: state.waiting.append(state.waiting[0]),
    ],
)
def test_a_chart_that_the_rules_could_not_have_made_is_refused(damage):
    game = fill(charted("wood"), 1)
    damage(game.state.stars)
    with pytest.raises(Refused):
        reloaded(game)


def test_the_badge_tells_of_echoes_only_while_their_line_is_full_and_a_star_is_free():
    def counted(game):
        return [each.number for each in on_badge(game) if each.kind.screen == "stars"]

    game = unguided(charted(quarters=QUARTERS))
    line = game.state.stars.waiting
    line[:] = [honour(game, root) for root in ("wood", "earth")]
    assert counted(game) == []
    line.append(honour(game, "water"))
    assert counted(game) == [3]

    fill(game, EVERY_STAR)
    game.state.stars.waiting[:] = [honour(game, root) for root in ("wood", "earth", "water")]
    assert counted(game) == []

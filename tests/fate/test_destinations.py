"""Destinations, parties, and the tales that belong to one place."""

from collections import Counter
from decimal import Decimal

import pytest

from fangcun import Refused
from fangcun.automation.stewards.dispatch import SetDispatchDestination
from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.fate.fate import DESTINATIONS, ENCOUNTERS, EXPEDITIONS
from fangcun.content.halls.halls import ELEMENTS
from fangcun.content.realms.openings import OPENINGS
from fangcun.fate import expeditions, odds
from fangcun.fate.destinations import open_destinations
from fangcun.fate.expeditions import RecallExpedition, SendOnExpedition, SendParty, returns_in
from fangcun.game.firsts import firsts
from fangcun.kernel.clock import DAY, HOUR
from tests.automation.aged_goals import with_all_stewards
from tests.fate.luck import rich
from tests.playing import opened, reloaded
from tests.saves.aged import sect_at

pytestmark = pytest.mark.usefixtures("exact")


def names(game):
    return [each.id for each in open_destinations(game.sect)]


def test_destinations_open_with_the_map_their_realm_and_their_day():
    game = rich(realm=2)
    assert names(game) == ["foothills"]
    assert names(opened(game, "destinations"))[-2:] == ["peach_orchard", "dragon_palace"]
    assert names(opened(game, "road_to_the_moon", "road_to_broken_pillar"))[-1] == "the_moon"


@pytest.mark.parametrize("realm", range(1, 6))
def test_each_realm_has_three_lengths_three_prizes_and_a_place_for_every_root(realm):
    places = [each for each in DESTINATIONS.values() if each.realm == realm]
    assert len({each.minutes for each in places}) == len({repr(each.prize) for each in places}) == 3
    assert {root for each in places for root in each.suits} == set(ELEMENTS)
    assert all(OPENINGS[each.needs].realm == realm for each in places if each.needs)
    assert not any(each.prize.mood or each.prize.blessings or each.prize.technique for each in places)
    tales = Counter(each.destination for each in ENCOUNTERS.values())
    assert [tales[each.id] for each in places] == [0 if realm == 1 else 4] * 3


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (SendParty([1, 2], "atlantis"), "no “atlantis” on the map"),
        (SendParty([1, 2], "peach_orchard"), "not open yet"),
        (SendParty([1, 3]), "away on an expedition"),
        (SendParty([1, 99]), "no disciple number 99"),
        (SendParty([]), "Nobody was picked"),
        (SetDispatchDestination("peach_orchard"), "not open yet"),
    ],
)
def test_a_party_that_cannot_all_go_stays_at_home(command, reason):
    game = opened(rich(unlocks="all"), "destinations")
    game.apply(SendOnExpedition(3))
    with pytest.raises(Refused, match=reason):
        game.apply(command)
    assert list(game.fate.state.trips) == ["3"]


def test_a_party_takes_the_destinations_time_and_a_root_that_suits_it_brings_more():
    game = opened(rich(), "destinations")
    game.apply(SendParty([1, 2, 3, 3], "empty_academy"))
    game.apply(RecallExpedition(2))
    assert returns_in(game.fate, 1) == returns_in(game.fate, 3) == 8 * HOUR
    game = reloaded(game)
    game.advance(8 * HOUR)
    water, fire = game.fate.state.tales
    assert [each.kind for each in water.haul] == ["insight", "qi"]
    for suited, other in zip(water.haul, fire.haul, strict=True):
        assert suited.amount / other.amount == pytest.approx(Decimal("1.5"))


def test_a_first_telling_is_a_story_and_outlasts_a_flood_of_other_tales(monkeypatch):
    game = opened(rich(realm=2), "destinations")
    monkeypatch.setattr(odds.DESTINATION["peach_orchard"], "roll", lambda _: ENCOUNTERS["peach_count"])
    for _ in range(EXPEDITIONS.journal):
        expeditions.send_party(game.fate, SendParty([1, 2], "peach_orchard"))
        for number in "12":
            expeditions.feature.timers["trip"](game.fate, number)
    tales = game.fate.state.tales
    assert len(tales) == EXPEDITIONS.journal
    assert [each.id for each in tales if expeditions.is_first_telling(game.fate, each)] == [1]
    assert [each.id for each in firsts(game) if each.kind == "story"] == ["peach_count"]


@pytest.mark.parametrize("told", [None, "empty_academy"])
def test_auto_dispatch_goes_where_it_is_told_or_where_the_root_suits(told):
    game, trips = opened(with_all_stewards("day_14"), "destinations"), set()
    game.apply(SetDispatchDestination(told))
    while len(trips) < 2 and game.now < 17 * DAY:
        game.advance(HOUR // 2)
        trips |= {
            (game.sect.roster[int(n)].element, each.destination) for n, each in game.fate.state.trips.items()
        }
    assert trips
    assert all(place == told if told else root in DESTINATIONS[place].suits for root, place in trips)


def test_the_thoughtful_bot_sends_students_for_the_clocks_and_settles_their_tales():
    game = opened(sect_at("day_14"), "candidates", "destinations")
    simulate(game, DAY, BOTS["casual"]())
    tales = game.fate.state.tales
    assert {"insight", "training"} & {each.kind for tale in tales for each in tale.haul}
    assert not any(tale.ending == "safe" for tale in tales)
    assert game.automation.stewards["auto_recruit"].prefers == "study"  # Its gate has the echoes already.

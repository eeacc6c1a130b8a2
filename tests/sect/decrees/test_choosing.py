"""The offer of decrees, and what the kept ones do to the map."""

import pytest

from fangcun import Refused
from fangcun.content.decrees.decrees import DECREE_RULES, DECREES
from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.game.firsts import firsts
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.decrees.choosing import KeepDecree
from fangcun.sect.decrees.patterns import CombinationFound
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.production.recipes import SetArray, SetRecipes
from fangcun.sect.realms.gates import HoldCeremony
from tests.heavens import at_the_gate, keep, keeping
from tests.playing import digest, refusal, reloaded, sect_with
from tests.saves.aged import sect_at

pytestmark = pytest.mark.usefixtures("exact")

GAP = DECREE_RULES.catch_up_hours * HOUR


def risen(game):
    game = at_the_gate(game)
    game.apply(HoldCeremony())
    return game


def test_a_heaven_offers_one_decree_of_each_concern_and_keeping_one_is_a_first():
    game = sect_with(realm=5)
    assert refusal(game, KeepDecree("roots")) == "refused.decree_not_offered"
    game = risen(game)
    offered = list(game.sect.state.decrees.offered)
    assert sorted(DECREES[each].concern for each in offered) == ["duties", "layout", "recipes"]
    game.apply(KeepDecree(offered[1]))
    assert (game.now, "rule", f"decree_{offered[1]}") in firsts(game)
    assert refusal(game, KeepDecree(offered[0])) == "refused.decree_not_offered"


def test_a_choice_that_waits_holds_up_no_ceremony_and_loses_no_decree():
    game = risen(sect_with(realm=5))
    offered = list(game.sect.state.decrees.offered)
    game.advance(3 * DAY)
    game = risen(game)
    assert (game.sect.state.heaven, game.sect.state.decrees.offered) == (2, offered)
    game.apply(KeepDecree(offered[0]))
    game.advance(GAP)
    game.apply(KeepDecree(game.sect.state.decrees.offered[0]))
    game.advance(DAY)
    assert (len(game.sect.state.decrees.kept), game.sect.state.decrees.offered) == (2, [])


def test_those_passed_over_come_round_again_and_play_goes_on_when_all_are_kept():
    game = sect_with(realm=5)
    for _ in DECREES:
        game = risen(game)
        state = game.sect.state.decrees
        assert len(state.offered) == min(DECREE_RULES.offered, len(DECREES) - len(state.kept))
        game.apply(KeepDecree(state.offered[0]))
    game = risen(game)
    assert (game.sect.state.decrees.kept.keys(), game.sect.state.decrees.offered) == (DECREES.keys(), [])


def test_a_sect_from_the_first_release_gets_its_decrees_one_at_a_time():
    game = sect_at("day_60")
    state = game.sect.state
    assert (state.heaven, len(state.decrees.offered)) == (2, 3)
    game.apply(KeepDecree(state.decrees.offered[0]))
    game.advance(GAP - 1)
    assert not reloaded(game).sect.state.decrees.offered
    game.advance(1)
    assert len(state.decrees.offered) == 3


@pytest.mark.parametrize(
    "damage", [{"kept": {"weather": 0}}, {"passed": ["roots", "roots"]}, {"combinations": {"roots": 0}}]
)
def test_a_save_with_impossible_decrees_is_refused(damage):
    game = risen(sect_with(realm=5))
    for field, value in damage.items():
        setattr(game.sect.state.decrees, field, value)
    with pytest.raises(Refused) as refused:
        reloaded(game)
    assert refused.value.reason.args["where"] == "sect.decrees"


def placed(game, **plots):
    for hall, plot in plots.items():
        game.apply(MoveHall(hall, plot))
    return game


def links(game, *halls):
    return next((kinds for *pair, kinds in game.sect.cache.links if {*pair} == {*halls}), None)


def test_a_bridge_makes_neighbours_for_links_and_for_porters():
    game = placed(keeping(sect_at("day_60")), herb_field="dao_c", alchemy_room="dao_f")
    game.apply(SetArray("alchemy_room", None))
    game.apply(SetRecipes("alchemy_room", [HALL_RECIPES["alchemy_room"][0].id]))

    def carried():
        return game.sect.flows.runs["alchemy_room"][0].rating.job.carried

    assert (links(game, "herb_field", "alchemy_room"), carried()) == (None, "herb")
    keep(game, "round_mountain")
    assert "supply" in links(game, "herb_field", "alchemy_room")
    assert carried() is None


def test_a_lent_element_counts_for_links_only_while_the_hall_qualifies():
    game = placed(keeping(sect_at("day_60"), "thin_air"), library="dao_g", sword_forge="dao_d")
    assert {"element", "generating"} <= {*links(game, "library", "sword_forge")}
    placed(game, library="dao_c")
    assert "element" not in links(game, "library", "sword_forge")


def test_a_combination_is_named_once_and_stays_found():
    game = keeping(sect_at("day_60"), "living_off_the_sky", "uncarved_block")
    gatherers = ["herb_field", "spirit_grove", "iron_mine", "jade_pool", "cinnabar_cliff"]
    crafters = ["butterfly_garden", "time_mill", "creation_furnace", "heart_summit", "sun_crow_nest"]
    summits = ["mortal_j", "mortal_l", "immortal_g", "immortal_h", "dao_g"]
    below = ["mortal_g", "mortal_i", "immortal_d", "immortal_f", "dao_d"]
    placed(game, **dict(zip(gatherers + crafters, summits + below, strict=True)))
    events = [each for hall in gatherers for each in game.apply(SetRecipes(hall, [HALL_RECIPES[hall][0].id]))]
    assert [each for each in events if isinstance(each, CombinationFound)] == [
        CombinationFound("hermit_peak")
    ]
    placed(game, herb_field="mortal_a")
    steps = game.sect.modifiers.explain("qi").steps
    assert [each.value for each in steps if each.source.key == "combination.hermit_peak"] == [10]
    assert digest(reloaded(game)) == digest(game)


@pytest.mark.slow
def test_time_away_equals_time_watched_with_every_decree_kept():
    away = keeping(sect_at("day_60"), *DECREES)
    watched = reloaded(away)
    away.advance(6 * HOUR)
    for _ in range(4):
        watched.advance(90 * 60_000)
        watched = reloaded(watched)
    assert digest(watched) == digest(away)

"""The pet's view."""

import re
from decimal import Decimal
from typing import get_args

import pytest

from fangcun.content.doctrine.doctrine import TECHNIQUES
from fangcun.content.fate.fate import Bounty
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import ITEMS
from fangcun.content.realms.realms import ORNAMENTS
from fangcun.fate import prizes
from fangcun.fate.prize_worth import Terms
from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.game.guide.steps import SeeScreen
from fangcun.game.runtime_status import Progress, RuntimeStatus
from fangcun.kernel.clock import DAY, HOUR, SECOND
from fangcun.kernel.messages import Refused
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.disciples.names import Rename
from fangcun.sect.disciples.pats import Pat
from fangcun.sect.disciples.roster import Ascend, SetFavourite
from fangcun.sect.doctrine.learning import SetLessons
from fangcun.sect.halls.offers import offers
from fangcun.sect.realms.gates import HoldCeremony
from fangcun.text.catalog import texts
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params
from fangcun.views.context import ViewContext
from fangcun.views.pet.badge import READY
from fangcun.views.pet.cast import DUTY_POSES, HAIR_STYLES, ON_SHOW, DutyPose
from fangcun.views.pet.market import market
from fangcun.views.pet.screen import BEATS_AHEAD_MS
from fangcun.views.screens import SCREENS
from tests.playing import best_offer, perfect, plenty, reloaded, sect_with, unguided
from tests.saves.aged import sect_at


def pet(game, language="en"):
    return SCREENS["pet"].draw(ViewContext(game, Translator(language)), Params())


def test_looking_at_the_pet_changes_nothing():
    game = Game.new(1)
    game.advance(HOUR)
    before = game.summary()
    pet(game)
    assert game.summary() == before


def test_a_pat_shows_a_boost_that_counts_down_and_ends():
    game = Game.new(1)
    assert pet(game).boost is None
    game.apply(Pat(2))
    boost = pet(game).boost
    assert (boost.factor, boost.left, boost.share) == ("×2", "30s", 1)
    game.advance(15 * SECOND)
    boost = pet(game).boost
    assert (boost.left, boost.share) == ("15s", 0.5)
    game.advance(15 * SECOND)
    assert pet(game).boost is None


def test_the_offer_can_be_bought_exactly_when_it_says_so():
    game, seen = Game.new(1), set()
    for _ in range(200):
        offer = pet(game).offer
        seen.add(offer.affordable)
        if offer.affordable:
            assert (offer.status, offer.progress) == ("Buy", 1)
            game.apply(offer.command)
        else:
            with pytest.raises(Refused):
                game.apply(offer.command)
            game.advance(5 * SECOND)
    assert seen == {True, False}


def test_the_badge_counts_what_can_be_bought():
    game = unguided(Game.new(1))
    game.fate.state.spins = 0
    assert pet(game).ready is None
    game = sect_with(qi="1e9")
    count = sum(offer.wait == 0 for offer in offers(game.sect))
    assert f"{count} hall upgrades can be bought" in pet(game).ready.text.splitlines()


def test_the_badge_waits_for_the_guide_to_bring_in_a_screen():
    game = Game.new(1)
    assert game.fate.state.spins == 1
    assert pet(game).ready is None
    game.apply(SeeScreen("fate"))
    assert pet(game).ready.screen == "fate"


def test_the_badge_leads_to_the_most_pressing_thing_and_names_the_rest():
    game = unguided(Game.new(1))
    game.advance(DAY)
    assert (pet(game).ready.mark, pet(game).ready.screen, pet(game).ready.grand) == ("3", "disciples", False)
    perfect(game, 1)
    ready = pet(game).ready
    assert (ready.mark, ready.grand) == ("1", True)
    assert ready.text.splitlines()[:2] == ["1 disciple can ascend", "2 disciples can break through"]
    game.apply(Ascend(1))
    assert re.search(r"\d empty seats? to fill", pet(game).ready.text)


def test_the_badge_calls_for_a_ceremony_exactly_when_one_can_be_held():
    game = sect_with(realm=4, echoes=2000, cultivation="1e200")
    game.advance(SECOND)
    assert pet(game).ready.screen == "realm"
    game.apply(HoldCeremony())
    game.advance(SECOND)
    assert not game.sect.state.gate_open  # the first heaven's offering is still to be made
    assert pet(game).ready.screen != "realm"


def test_the_badge_offers_techniques_only_while_none_is_queued():
    game = unguided(sect_with(insight="1e6"))
    assert "can be learned" in pet(game).ready.text
    game.apply(SetLessons([max(TECHNIQUES.values(), key=lambda each: (-each.line.realm, each.price)).id]))
    assert pet(game).ready is None or "can be learned" not in pet(game).ready.text


def test_everything_that_can_be_ready_has_its_words():
    assert {f"pet.ready.{kind.id}" for kind in READY} <= set(texts())


@in_game_context
def test_kept_prices_give_the_same_offer_and_count_as_fresh_ones():
    game = sect_with(levels={hall.id: 5 for hall in HALLS.values() if hall.realm == 1}, items=plenty(300))
    for step in range(100):
        game.advance(21 * SECOND)
        kept, fresh = market(game.sect), best_offer(game.sect)
        assert pet(game).offer == pet(reloaded(game)).offer
        assert kept.waits(game.sect) == [offer.wait for offer in offers(game.sect)]
        if step % 3 == 0 and fresh.wait == 0:
            game.apply(fresh.command)


def test_prices_are_kept_until_something_happens():
    game = Game.new(1)
    first = market(game.sect)
    game.advance(SECOND)
    assert market(game.sect) is first
    game.apply(Pat())
    assert market(game.sect) is not first


@in_game_context
def test_the_seal_counts_a_surge_for_as_long_as_it_runs():
    game = Game.new(1)
    prizes.pay(game.fate, Bounty(surge=1), Terms())
    game.advance(prizes.surge_left(game.fate) - SECOND)
    game.apply(Pat())
    shown = pet(game)
    assert (shown.boost.factor, round(game.sect.state.qi.rate / game.sect.cache.income, 6)) == ("×4", 4)
    assert [each.boost.factor for each in shown.later[:2]] == ["×4", "×2"]


def test_the_numbers_foretold_for_the_next_beats_come_true():
    game = sect_with(levels={"herb_field": 30})
    game.apply(Pat())
    foretold, start = pet(game).later, game.now
    for ahead, moment in zip(BEATS_AHEAD_MS, foretold, strict=True):
        game.advance(start + ahead - game.now)
        assert (pet(game).qi, pet(game).boost) == (moment.qi, moment.boost)
    assert foretold[0].qi != foretold[1].qi


def test_favourites_come_first():
    game = Game.new(1)
    game.apply(SetFavourite(3, True))
    assert [each.id for each in pet(game).disciples] == [3, 1, 2]


def test_a_founder_who_ascends_keeps_their_place_and_can_be_patted():
    game = Game.new(1)
    name = pet(game).disciples[1].name
    perfect(game, 2)
    game.apply(Ascend(2))
    founder = pet(game).disciples[1]
    assert (founder.name, founder.pose, founder.companion) == (name, None, True)
    game.apply(Pat(founder.id))
    assert pet(game).boost


def test_an_old_sect_shows_its_founders_before_any_favourite():
    game = sect_at("day_60")
    newest = game.sect.state.disciples[-1].id
    game.apply(SetFavourite(newest, True))
    shown = [each.id for each in pet(game).disciples]
    assert (shown[:4], len(shown)) == ([1, 2, 3, newest], ON_SHOW)


def test_those_on_show_have_different_hair_unless_the_player_stars_a_lookalike():
    game = sect_at("day_14")
    eldest, twin = game.sect.state.disciples[:2]
    twin.look.hair = eldest.look.hair + HAIR_STYLES
    recruits = pet(game).disciples[3:]
    assert len({each.look.hair % HAIR_STYLES for each in recruits}) == len(recruits) == ON_SHOW - 3
    eldest.favourite = twin.favourite = True
    assert {eldest.id, twin.id} <= {each.id for each in pet(game).disciples}


def test_each_heaven_adds_an_ornament_and_they_come_round_again():
    game = sect_with(realm=5)
    game.sect.state.heaven = 10
    assert pet(game).ornaments == [*ORNAMENTS, "lantern"]


def test_a_pose_follows_the_duty():
    game = Game.new(1)
    assert [each.pose for each in pet(game).disciples] == ["garden", "sweep", "mine"]
    game.apply(Assign(1, duty="seclusion"))
    first = pet(game).disciples[0]
    assert (first.pose, first.duty) == ("meditate", "Seclusion")


@pytest.mark.parametrize(
    ("hall", "pose"),
    [("sword_forge", "forge"), ("alchemy_room", "cauldron"), ("training_ground", "practise")],
)
def test_a_pose_follows_the_hall(hall, pose):
    game = sect_with(levels={hall: 1})
    game.apply(Assign(1, hall=hall))
    assert pet(game).disciples[0].pose == pose


def test_every_pose_is_seen():
    assert {*(hall.pose for hall in HALLS.values()), *DUTY_POSES.values()} == set(get_args(DutyPose))


def test_a_given_name_is_shown_as_typed():
    game = Game.new(1)
    game.apply(Rename(1, "<b>{hall}</b>"))
    assert pet(game).disciples[0].name == "<b>{hall}</b>"


def test_an_offer_that_lacks_only_an_item_names_it():
    game = Game.new(1)
    game.state.sect.qi.put(0, Decimal("1e30"))
    for _ in range(500):
        offer = pet(game).offer
        if not offer.affordable:
            break
        game.apply(offer.command)
    item, _, count = offer.price.partition(" ×")
    assert item in {Translator("en").text(f"item.{each}") for each in ITEMS}
    assert count


@in_game_context
def test_an_old_sects_offer_stays_true_though_few_changes_preview_it_again(monkeypatch):
    game, forked, fork = sect_at("day_60"), [], Game.fork
    monkeypatch.setattr(Game, "fork", lambda self: forked.append(self) or fork(self))
    changes = renewals = 0
    for _ in range(20):
        revision, forks = game.sect.cache.revision, forked.count(game)
        game.advance(30 * SECOND)
        assert pet(game).offer == pet(reloaded(game)).offer
        changes += game.sect.cache.revision != revision
        renewals += forked.count(game) > forks
    assert 0 < renewals < changes / 2


@pytest.mark.parametrize(("wait_ms", "wait"), [(0, "10s"), (31_000, "40s"), (61_000, "2m")])
def test_during_a_catch_up_it_shows_the_wait_and_the_companions_and_asks_for_nothing(wait_ms, wait):
    game, day = sect_at("day_14"), 86_400_000
    status = RuntimeStatus(Progress(100 * day + 5000, 400 * day, wait_ms))
    shown = SCREENS["pet"].draw(ViewContext(game, Translator("en"), Absence(day), status), Params())
    assert (shown.catch_up.share, shown.catch_up.text) == (0.25, "100d of 400d")
    assert shown.catch_up.wait == f"about {wait} left"
    assert [each.id for each in shown.disciples] == [each.id for each in game.sect.state.companions]
    assert (shown.away, shown.ready, shown.guide, shown.visitor) == (False, None, None, None)

"""The pet's view."""

from decimal import Decimal
from typing import get_args

import pytest

from fangcun.content.crafts import ITEMS
from fangcun.content.halls import HALLS
from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, HOUR, SECOND
from fangcun.kernel.messages import Refused
from fangcun.present.pet_cast import HALL_POSES, REPLY_LASTS, DutyPose
from fangcun.present.screen import Params, Scene
from fangcun.present.screens import SCREENS
from fangcun.sect.duties import Assign
from fangcun.sect.names import Rename
from fangcun.sect.pats import Pat


def pet(game, language="en"):
    return SCREENS["pet"].draw(Scene(game, Words(language)), Params())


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


def test_the_hint_lasts_until_the_first_pat():
    game = Game.new(1)
    assert pet(game).hint
    game.apply(Pat())
    game.advance(HOUR)
    assert pet(game).hint is None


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
    game = Game.new(1)
    assert pet(game).ready is None
    game.advance(DAY)
    assert pet(game).ready.mark == str(2 * len(game.sect.state.halls))  # a level and a node each


def test_a_pose_follows_the_duty():
    game = Game.new(1)
    assert [each.pose for each in pet(game).disciples] == ["garden", "sweep", "mine"]
    game.apply(Assign(1, duty="seclusion"))
    first = pet(game).disciples[0]
    assert (first.pose, first.duty) == ("meditate", "Seclusion")


def test_every_hall_has_a_pose_and_every_pose_is_seen():
    assert set(HALL_POSES) == set(HALLS)
    assert set(HALL_POSES.values()) == set(get_args(DutyPose))


def test_a_given_name_is_shown_as_typed():
    game = Game.new(1)
    game.apply(Rename(1, "<b>{hall}</b>"))
    assert pet(game).disciples[0].name == "<b>{hall}</b>"


@pytest.mark.parametrize("language", ["zh-Hant", "zh-Hans", "en"])
def test_replies_vary_and_speak_of_the_disciples_own_work(language):
    game, words, replies = Game.new(1), Words(language), set()
    for _ in range(40):
        replies.add(pet(game, language).disciples[0].reply)
        game.advance(REPLY_LASTS)
    assert {words.text("pet.reply.any.warm"), words.text("pet.reply.garden.leaf")} <= replies
    assert words.text("pet.reply.forge.hot") not in replies


def test_an_offer_that_lacks_only_an_item_names_it():
    game = Game.new(1)
    game.state.sect.qi.put(0, Decimal("1e30"))
    for _ in range(500):
        offer = pet(game).offer
        if not offer.affordable:
            break
        game.apply(offer.command)
    item, _, count = offer.price.partition(" ×")
    assert item in {Words("en").text(f"item.{each}") for each in ITEMS}
    assert count

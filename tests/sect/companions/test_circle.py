"""Who stays: the founders, those whom the player chooses, and the names on the roll of honour."""

import json

import pytest

from fangcun import Game, Pat, Refused
from fangcun.content.disciples.disciples import ROSTER
from fangcun.kernel.clock import DAY
from fangcun.sect.companions.choosing import ChooseCompanion
from fangcun.sect.companions.circle import companion_of, person, temperament_of
from fangcun.sect.disciples.names import Rename
from fangcun.sect.disciples.roster import Ascend, Recruit, SetFavourite
from fangcun.storage.document import Damaged
from fangcun.storage.save import Save, decode, encode
from tests.playing import digest, perfect, reloaded, sect_with
from tests.saves import MORNING
from tests.saves.aged import AGES, sect_at


def ascend(game, number):
    perfect(game, number)
    game.apply(Ascend(number))


def recruit(game):
    game.sect.add_qi(game.sect.state.peak_income * 100)
    game.apply(Recruit(0))
    return game.sect.state.last_disciple


def circle(game):
    return [each.id for each in game.sect.state.companions]


def test_the_founders_are_companions_from_the_start_and_the_first_recruits_have_the_other_temperaments():
    assert circle(Game.new(1)) == [1, 2, 3]
    assert [temperament_of(number).id for number in range(1, 8)] == [
        *("steady", "dreamy", "eager", "proud", "playful", "gentle", "steady")
    ]


@pytest.mark.parametrize("age", AGES)
def test_a_format_1_sect_gets_its_founders_back_with_the_days_that_they_have_had(age):
    game = sect_at(age)
    assert circle(game) == [1, 2, 3]
    assert all(each.since == 0 and person(game.sect, each.id) for each in game.sect.state.companions)
    assert (companion_of(game.sect, 1).level >= 3) == (game.now >= 14 * DAY - DAY // 2)
    assert digest(reloaded(game)) == digest(game)


def test_a_companion_ascends_like_anyone_and_can_still_be_patted():
    game = sect_with()
    game.apply(ChooseCompanion(number := recruit(game)))
    ascend(game, number)
    assert (number in game.sect.roster, game.sect.state.echoes, circle(game)) == (False, 1, [1, 2, 3, number])
    game.apply(Pat(number))
    assert companion_of(game.sect, number).collected > 0


def test_three_can_be_chosen_once_each_from_the_sect_or_the_roll():
    game = sect_with()
    for _ in range(4):
        ascend(game, recruit(game))
    for number in (4, 6, recruit(game)):
        game.apply(ChooseCompanion(number))
    before = digest(game)
    for number, reason in {4: "already_companion", 5: "no_companion_place", 99: "no_such_disciple"}.items():
        with pytest.raises(Refused) as refusal:
            game.apply(ChooseCompanion(number))
        assert refusal.value.reason.key == f"refused.{reason}"
    assert (digest(game), circle(game)) == (before, [1, 2, 3, 4, 6, 8])


@pytest.mark.slow
def test_the_roll_keeps_companions_the_named_and_the_starred_however_many_follow():
    game = sect_with()
    for mark in (ChooseCompanion(4), Rename(5, "小白"), SetFavourite(6, True), Pat(7)):
        number = recruit(game)
        game.apply(mark)
        ascend(game, number)
    for _ in range(ROSTER.honour_roll):
        ascend(game, recruit(game))
    roll = [each.id for each in reloaded(game).sect.state.honour_roll]
    assert roll == [4, 5, 6, *range(8, 8 + ROSTER.honour_roll)]


def test_a_companion_who_has_ascended_can_be_renamed_wherever_they_are_named():
    game = sect_with()
    ascend(game, 1)
    twin = reloaded(game)
    for each in (game, twin):
        each.apply(Rename(1, "阿大"))
        assert person(each.sect, 1).name.chosen == each.sect.state.held_posts["herb_field"].who.name.chosen
    assert digest(game) == digest(twin)
    assert person(game.sect, 1).name.chosen == "阿大"


@pytest.mark.parametrize(
    "flaw",
    [
        {"id": 99},
        {"id": 2},
        {"since": DAY},
        {"scenes": [0] * 13},
        {"tastes": {"gravel": 0}},
        {"memories": [{"kind": "friend", "at": 0}]},
        {"memories": [{"kind": "encounter", "at": 0, "subject": "nothing"}]},
    ],
)
def test_a_save_with_a_companion_who_could_not_be_is_refused(flaw):
    document = json.loads(encode(Save(Game.new(1), MORNING)))
    decode(json.dumps(document).encode())
    document["game"]["sect"]["companions"][0] |= flaw
    with pytest.raises(Damaged):
        decode(json.dumps(document).encode())

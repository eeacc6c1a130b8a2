"""The companions' page, their scenes, their life stories and their farewells."""

import subprocess
import sys
from collections import Counter

import pytest

from fangcun import Assign, Game
from fangcun.content.companions.companions import COMPANIONS, TEMPERAMENTS
from fangcun.content.companions.scripts import FOUNDER_ROLES, scripts
from fangcun.fate.expeditions import SendOnExpedition
from fangcun.kernel.clock import DAY
from fangcun.sect.companions.affection import HIGHEST_LEVEL
from fangcun.sect.companions.choosing import ChooseCompanion
from fangcun.sect.companions.circle import companion_of, take_in
from fangcun.sect.companions.scenes import SeeScene, scene_waiting
from fangcun.sect.companions.touch import Give, Touch
from fangcun.sect.disciples.names import Rename
from fangcun.sect.disciples.roster import Ascend, Recruit
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import PLACEHOLDER, Translator
from fangcun.views.disciples.farewells import FAREWELLS_EACH, farewell
from tests.playing import perfect, reloaded, sect_with
from tests.saves.aged import sect_at
from tests.views.contexts import late, view


def page(game, number):
    return view(game, "companions", "en", disciple=number).picked


def story(game, number):
    return [each.text for each in page(game, number).story]


def test_each_founder_has_a_scene_for_every_level_and_each_temperament_has_its_own_story():
    assert {name: len(each) for name, each in scripts().items()} == {
        **dict.fromkeys(FOUNDER_ROLES, HIGHEST_LEVEL),
        **{each.id: len(COMPANIONS.scene_levels) for each in TEMPERAMENTS},
    }
    scenes = [scene for each in scripts().values() for scene in each]
    assert min(len(each.beats) for each in scenes) >= 6
    assert Counter(each.title.en for each in scenes).most_common(1)[0][1] == 1


def test_a_founder_is_never_a_guest_in_their_own_scene():
    for role in FOUNDER_ROLES:
        beats = [beat for scene in scripts()[role] for beat in scene.beats]
        assert [beat.en for beat in beats if beat.by == role or f"{{{role}}}" in beat.en + beat.zh] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_scene_can_be_read_with_every_name_filled_in(language):
    game = sect_at("day_60")
    for disciple in {
        each.id % 6: each for each in game.sect.state.disciples + game.sect.state.honour_roll[3:]
    }.values():
        take_in(game.sect, disciple.id, game.now)
    titles = set()
    for companion in game.sect.state.companions:
        companion.level = HIGHEST_LEVEL
        while number := scene_waiting(companion):
            scene = view(game, "scene", language, disciple=companion.id, scene=number)
            assert not any(PLACEHOLDER.search(line.text) for line in scene.lines)
            assert all(line.stage[0].who.id == companion.id for line in scene.lines)
            titles.add(scene.title)
            companion.scenes.append(game.now)
    assert len(titles) == sum(map(len, scripts().values()))


def test_a_scene_that_is_not_open_gives_nothing_away():
    game = Game.new(1)
    assert view(game, "scene", "en", disciple=1, scene=1).lines == []
    game.apply(Touch(1, "stroke"))
    assert [each.title for each in page(game, 1).scenes[:2]] == ["One Copper Short", "At level 2, Familiar"]
    game.apply(SeeScene(1, 1))
    assert [(each.seen, each.waits) for each in page(game, 1).scenes[:2]] == [(True, False), (False, False)]


def test_a_typed_name_is_told_as_typed():
    game = Game.new(1)
    game.apply(Rename(1, "<b>{second}</b>"))
    game.apply(Touch(1, "stroke"))
    assert (
        view(game, "scene", "en", disciple=1, scene=1).lines[-1].text.startswith("<b>{second}</b> goes off")
    )


def test_the_page_opens_on_a_companion_whose_scene_waits():
    game = Game.new(1)
    assert view(game, "companions", "en").picked.who.id == 1
    game.apply(Touch(3, "lift"))
    assert view(game, "companions", "en").picked.who.id == 3


def test_a_taste_is_unknown_until_it_is_tried():
    game = sect_with(items={"herb": 5})
    assert {each.taste for each in [*page(game, 3).gifts, *page(game, 3).touches]} == {None}
    game.apply(Give(3, "herb"))
    assert {each.item: each.taste for each in page(game, 3).gifts if each.taste} == {"herb": "disliked"}
    assert story(game, 3)[-1] == "Tried Spirit Herb, and swallowed it for your sake."


def test_a_life_story_writes_itself_in_order_and_tells_nothing_twice():
    game = late(qi="1e300")
    game.apply(Recruit(0))
    game.apply(Rename(4, "Bo"))
    for number in (1, 4):
        game.apply(Assign(number, duty="seclusion"))
    game.advance(DAY)
    perfect(game, 4)
    game.apply(Ascend(4))
    for _ in range(2):
        game.apply(Rename(1, "Abacus"))
        game.apply(Rename(1, ""))
    game.apply(SendOnExpedition(1))
    game.advance(DAY)
    perfect(game, 1)
    game.apply(Ascend(1))
    told = [each for each in story(reloaded(game), 1) if not each.startswith("Rode the island")]
    starts = ["Was first up", "Made friends with Bo", "Saw Bo off", "Was given the name Abacus", "Set out"]
    starts += [
        "Came home with",
        "Laid their",
        "Formed a Golden",
        "Grew a",
        "Failed a",
        "Reached the",
        "Ascended after 2d",
    ]
    assert [text[: len(start)] for text, start in zip(told, starts, strict=True)] == starts


def test_founders_from_format_1_have_a_past():
    game = sect_at("day_60")
    told = story(game, 2)
    assert not {*told} & {*story(game, 1), *story(game, 3)}
    assert [each.split()[0] for each in told] == ["Was", "Ascended", "Rode", "Rode", "Rode", "Rode"]


def test_farewells_differ_and_a_companion_says_that_they_are_staying():
    game, english = sect_with(qi="1e9"), Translator("en")
    numbers = range(1, 4 + len(TEMPERAMENTS) * FAREWELLS_EACH)
    assert len({english.say(farewell(game.sect, number, 0)) for number in numbers}) == len(numbers)
    game.apply(Recruit(0))
    game.apply(ChooseCompanion(4))
    perfect(game, 4)
    promised = view(game, "ascension", "en", disciple=4)
    game.apply(Ascend(4))
    (entry,) = view(game, "honour", "en").entries
    assert (promised.stays, entry.kept_as, entry.farewell) == (True, "Companion", promised.farewell)
    assert "coming back" in entry.farewell


def test_the_choice_warns_of_a_temperament_that_is_already_chosen():
    game = sect_at("day_60")
    first, *others = view(game, "companion_choice", "en").candidates
    game.apply(ChooseCompanion(first.who.id))
    warned = [each for each in view(game, "companion_choice", "en").candidates if each.same_story]
    assert [each.who.id for each in warned] == [
        each.who.id for each in others if each.temperament == first.temperament
    ]
    assert warned
    assert story(game, 1)[-1] == f"Heard that {first.who.name} was staying, and revised the rice order."
    assert companion_of(game.sect, first.who.id).level == 0


def test_companions_lead_those_who_attend_the_ceremony_even_after_ascending():
    attendants = [each.id for each in view(sect_at("day_60"), "realm", "en").attendants]
    assert attendants[:3] == [1, 2, 3]
    assert len(set(attendants)) == 8


def test_the_pet_is_drawn_without_reading_a_scene():
    probe = """
import sys, fangcun_desktop.bridge.bridge
from fangcun.content.companions.scripts import scripts
from tests.saves.aged import sect_at
from tests.views.contexts import view
view(sect_at("day_3"), "pet", "en")
sys.exit(scripts.cache_info().currsize)
"""
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0

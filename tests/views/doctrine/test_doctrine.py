from itertools import product

import msgspec
import pytest

from fangcun import Game
from fangcun.automation.switches import SetSteward
from fangcun.content.doctrine.doctrine import LINES, SCHOOLS
from fangcun.content.realms.realms import REALMS
from fangcun.game.previews.learning_queue import lesson_plan
from fangcun.sect.doctrine.learning import Learn, Learned, LearnEndless, SetLessons
from fangcun.sect.doctrine.techniques import learnable
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun.views.doctrine.layout import WIDEST_ROW, branch_layout
from fangcun.views.doctrine.search import search
from tests.playing import sect_with
from tests.saves.aged import sect_at
from tests.views.contexts import view
from tests.views.test_every_view import UNFINISHED

FIRST = "first_breath_of_the_blade"


def test_every_line_has_a_place_of_its_own_below_the_line_that_it_needs():
    branches = [branch_layout(*branch) for branch in product(SCHOOLS, REALMS)]
    assert {line for places in branches for line in places} == set(LINES)
    for places in branches:
        assert len(set(places.values())) == len(places)
        for line, (row, across) in places.items():
            assert abs(across - 0.5) <= 0.5 - 0.5 / WIDEST_ROW
            assert places.get(LINES[line].after, (-1,))[0] < row


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_found_by_its_name_and_reads_as_finished_text(language):
    game, translator = Game.new(1), Translator(language)
    for line in LINES.values():
        assert line.id in search(translator, translator.text(f"line.{line.id}"))
        shown = view(game, "doctrine", language, school=line.school, realm=line.realm, line=line.id).detail
        assert shown.id == line.id
        assert not UNFINISHED.findall(msgspec.json.encode(shown).decode())


def test_a_search_matches_effects_whatever_the_case_and_order():
    assert "splitting_stone" in search(Translator("en"), "  MINE iron qi")
    nothing = view(Game.new(1), "doctrine", query="(.*")
    assert (nothing.lines, nothing.detail) == ([], None)


def test_a_locked_line_says_why_until_the_way_is_open():
    game = sect_with(insight=10**6)
    locked = view(game, "doctrine", line="splitting_stone").detail.next
    assert "First Breath of the Blade I" in locked.obstacle
    assert not locked.offer.affordable
    game.apply(Learn(f"{FIRST}.1"))
    opened = view(game, "doctrine", line="splitting_stone").detail.next
    assert (opened.obstacle, opened.offer.affordable) == ("", True)


def test_the_queue_names_the_step_that_it_is_saving_for():
    game = Game.new(1)
    game.apply(SetLessons(["splitting_stone.2"]))
    lessons = view(game, "doctrine").lessons
    assert [row.name for row in lessons.rows] == ["Splitting Stone II"]
    assert "First Breath of the Blade I" in lessons.saving


def test_the_tab_has_a_dot_only_while_insight_lies_idle():
    assert "doctrine" not in view(Game.new(1), "header").ready
    game = sect_with(insight=10**4)
    assert "doctrine" in view(game, "header").ready
    game.apply(SetLessons([f"{FIRST}.5"]))
    assert "doctrine" not in view(game, "header").ready


def test_an_endless_technique_is_offered_only_in_the_last_realm():
    assert not view(sect_with(insight=10**12), "doctrine", realm=5).endless.offer.affordable
    game = sect_with(insight=10**12, realm=5)
    assert view(game, "doctrine", realm=4).endless is None
    game.apply(LearnEndless(view(game, "doctrine").endless.id))
    assert "1 time" in view(game, "doctrine").endless.times


def test_a_rank_names_what_the_queue_learns_first_and_is_learned_at_the_time_shown():
    game = sect_at("day_25")
    for steward in game.automation.stewards:
        game.apply(SetSteward(steward, on=False))
    line = LINES["ahead_of_the_thunder"]
    row = view(game, "doctrine", school=line.school, realm=line.realm, line=line.id).detail.ranks[2]
    game.apply(SetLessons([row.technique]))
    (queued,) = view(game, "doctrine").lessons.rows
    assert row.first == "First: Piercing the Void III"
    assert queued.first == "First: Ahead of the Thunder II, Piercing the Void III"
    assert queued.wait == row.wait
    wait = lesson_plan(game, [row.technique])[-1].due - game.now
    assert row.wait == Translator("en").duration(wait)
    assert Learned(row.technique) not in game.advance(wait * 99 // 100)
    assert Learned(row.technique) in game.advance(wait // 50)


def test_no_wait_is_promised_for_insight_that_something_else_will_spend():
    def note():
        return view(game, "doctrine", school=dear.line.school, line=dear.line.id).detail.next.offer.note

    game = sect_with(unlocks="all")
    cheap, *_, dear = learnable(game.sect)
    assert note().startswith("in ")
    game.apply(SetSteward("auto_learn"))
    assert note() == "Auto-learn spends first"
    game.apply(SetLessons([cheap.id]))
    assert note() == "the queue spends first"
    game.apply(SetLessons([dear.id]))
    assert note().startswith("in ")


def test_a_queued_technique_shows_the_same_wait_on_its_button_as_in_the_queue():
    game = Game.new(1)
    technique = learnable(game.sect)[-1]
    game.apply(SetLessons([technique.id]))
    game.advance(1234)
    (lesson,) = lesson_plan(game, [technique.id])
    assert game.sect.state.insight.reaches(technique.price) <= lesson.due - 1000
    shown = view(game, "doctrine", school=technique.line.school, line=technique.line.id).detail.next
    assert shown.offer.note == f"in {Translator('en').duration(lesson.due - game.now)} (queued)"


def test_a_technique_for_halls_that_are_not_built_says_so_in_place_of_a_gain_of_nothing():
    def gain(**levels):
        return view(sect_with(levels=levels), "doctrine", line=FIRST).detail.next.gain

    assert gain() == "No gain until a hall that it helps is built"
    assert gain(sword_forge=1).startswith("Whole sect: Qi +")

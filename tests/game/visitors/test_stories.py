"""The regulars' stories are told in order, over weeks, whether or not the player is there."""

from itertools import pairwise

import pytest

from fangcun import Game
from fangcun.bots.visitors import answer_well
from fangcun.content.keepsakes.keepsakes import KEEPSAKES
from fangcun.content.visitors.scripts import stories
from fangcun.content.visitors.visitors import REGULARS, VISITING
from fangcun.game.firsts import firsts
from fangcun.kernel.clock import DAY, HOUR
from tests.playing import opened
from tests.saves.aged import sect_at


def test_six_stories_run_for_weeks_and_three_for_most_of_a_year():
    assert stories().keys() == REGULARS.keys()
    days = sorted(sum(chapter.after_days for chapter in story) for story in stories().values())
    assert len(days) >= 6
    assert days[0] >= 21
    assert days[-3] >= 280


def test_each_story_ends_with_a_keepsake_of_its_own():
    given = sorted(each.keepsake for each in REGULARS.values())
    assert given == sorted(each.id for each in KEEPSAKES.values() if each.source == "visitor")


@pytest.mark.slow
@pytest.mark.parametrize("answers", [True, False])
def test_a_story_is_told_whole_and_in_order_with_or_without_the_player(answers):
    game = opened(Game.new(1), "visitors")
    for _ in range(36 * 2):
        game.advance(DAY // 2)
        if answers:
            answer_well(game)
    told = game.state.visitors.chapters["pedlar"]
    for (earlier, later), chapter in zip(pairwise(told), stories()["pedlar"][1:], strict=True):
        assert later - earlier >= chapter.after_days * DAY
    met = [(each.kind, each.id) for each in firsts(game) if "pedlar" in each.id or each.id == "rattle_drum"]
    assert [name for kind, name in met if kind == "story"] == [
        f"visitor_pedlar_chapter_{n}" for n in range(1, 7)
    ]
    assert game.state.keepsakes.found["rattle_drum"] == told[-1]
    assert game.state.visitors.answered.get("pedlar", 0) == (6 if answers else 0)


@pytest.mark.slow
def test_an_old_sect_meets_the_regulars_one_at_a_time():
    game = opened(sect_at("day_14"), "visitors")
    for _ in range(20):
        answer_well(game)
        game.advance(2 * HOUR)
    began = sorted(told[0] for told in game.state.visitors.chapters.values())
    assert len(began) == 4
    assert min(later - earlier for earlier, later in pairwise(began)) >= VISITING.chapters_apart_hours * HOUR

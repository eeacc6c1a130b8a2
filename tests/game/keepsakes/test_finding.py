"""How keepsakes are come by."""

import pytest

from fangcun import Game, Pat
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES, KEEPSAKES, POOLS
from fangcun.fate.chests import OpenChests
from fangcun.fate.expeditions import SendOnExpedition
from fangcun.fate.wheel import SpinWheel
from fangcun.game.firsts import First, firsts
from fangcun.game.keepsakes.finding import (
    FinishFocus,
    KeepsakeFound,
    SeeKeepsakes,
    ThreadGained,
    WeaveKeepsake,
)
from fangcun.kernel.clock import DAY, HOUR
from tests.game.keepsakes.owning import owning
from tests.playing import digest, refusal, reloaded
from tests.saves.aged import sect_at


def chances(game, source):
    return sum(game.fate.state.drawn.get(f"keepsake_{source}", {}).values())


def test_every_chest_has_its_chance_and_each_hit_is_a_keepsake_or_a_thread():
    game = Game.new(1)
    game.fate.purse.chests[0] = 3000
    events = game.apply(OpenChests())
    found = [each.keepsake for each in events if isinstance(each, KeepsakeFound)]
    from_chests = [each for each in found if KEEPSAKES[each].source != "achievement"]
    duplicates = [each.keepsake for each in events if isinstance(each, ThreadGained)]
    assert chances(game, "chest") == 3000
    assert len(from_chests) + len(duplicates) == game.fate.state.drawn["keepsake_chest"]["found"]
    assert len(found) == len(set(found))
    assert set(duplicates) <= set(from_chests) <= set(POOLS["chest"])
    assert game.state.keepsakes.threads == len(duplicates) > 0


def test_a_spin_has_one_chance():
    game = Game.new(1)
    game.advance(DAY)
    game.apply(SpinWheel())
    assert chances(game, "wheel") == 1


def test_only_the_first_tales_of_each_day_have_a_chance():
    game = Game.new(1)
    for day in (1, 2):
        for _ in range(2):
            for disciple in (1, 2, 3):
                game.apply(SendOnExpedition(disciple))
            game.advance(12 * HOUR - 1)
        assert game.state.record.tally["expedition_returned"] == 6 * day
        assert chances(game, "tale") == KEEPSAKE_RULES.tales_a_day * day


def test_a_short_focus_timer_has_no_chance():
    game = Game.new(1)
    game.apply(FinishFocus(KEEPSAKE_RULES.least_focus_minutes - 1))
    assert chances(game, "focus") == 0
    game.apply(FinishFocus(KEEPSAKE_RULES.least_focus_minutes))
    assert chances(game, "focus") == 1


def test_an_achievement_brings_its_keepsake_which_is_new_until_seen():
    game = Game.new(1)
    assert KeepsakeFound("head_sprout") in game.apply(Pat())
    assert game.state.keepsakes.unseen == ["head_sprout"]
    game.apply(SeeKeepsakes())
    assert (game.state.keepsakes.unseen, list(game.state.keepsakes.found)) == ([], ["head_sprout"])


@pytest.mark.parametrize("age", ["hour_6", "day_60"])
def test_a_first_format_sect_gets_what_its_achievements_have_earned(age):
    game = sect_at(age)
    earned, state = game.state.record.achievements, game.state.keepsakes
    due = {each.id: earned[each.achievement] for each in KEEPSAKES.values() if each.achievement in earned}
    assert len(due) > 1
    assert {each: state.found.get(each) for each in due} == due
    assert state.threads == 0
    assert digest(reloaded(game)) == digest(game)


def test_scenes_shared_with_any_companions_bring_their_presents_once():
    game = Game.new(1)
    first, second, _ = game.sect.state.companions
    first.scenes, second.scenes = [0, 0], [0]
    game.advance(HOUR)
    state = game.state.keepsakes
    assert {each for each in state.found if KEEPSAKES[each].scenes} == {"bun_steamer", "flower_wreath"}
    assert state.threads == 0
    assert First(0, "story", "companion_1_scene_2") in firsts(game)


def test_threads_weave_any_keepsake_that_luck_could_bring():
    game, price = owning(Game.new(1), "bamboo", "orchid"), KEEPSAKE_RULES.threads_to_weave
    game.state.keepsakes.threads = price + 1
    assert refusal(game, WeaveKeepsake("orchid")) == "keepsakes.refused.already_found"
    assert refusal(game, WeaveKeepsake("golden_die")) == "keepsakes.refused.must_be_earned"
    assert refusal(game, WeaveKeepsake("swing")) == "keepsakes.refused.must_be_earned"
    assert refusal(game, WeaveKeepsake("unicorn")) == "keepsakes.refused.unknown"
    assert KeepsakeFound("sundial") in game.apply(WeaveKeepsake("sundial"))
    assert game.state.keepsakes.threads == 1
    assert refusal(game, WeaveKeepsake("peony")) == "keepsakes.refused.few_threads"

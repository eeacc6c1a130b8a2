import pytest

from fangcun.game.trials.running import EnterTrial
from fangcun.kernel.clock import SECOND
from tests.game.trials.worlds import inside, nearly_finished, with_trials
from tests.views.contexts import view

pytestmark = pytest.mark.usefixtures("exact")


def finished(trial):
    game = nearly_finished(inside(trial))
    game.advance(2 * SECOND)
    return game


def tags(trial):
    return {hall.id: hall.tag for hall in view(inside(trial), "trial_world").world.halls}


def test_the_scroll_says_what_finishing_takes_before_the_player_enters():
    game = with_trials()
    detail = view(game, "trials", trial="lonely_peaks").detail
    assert [grade.needs for grade in detail.grades[:2]] == ["Gather 4e13 qi", "Finish, harmony 1.80"]
    assert detail.length.startswith("About 8d if left alone, or 4d with a good plan.")
    game.apply(EnterTrial("lonely_peaks"))
    assert not view(game, "trials").detail.length


def test_a_finished_trial_no_longer_asks_to_be_finished():
    assert view(inside("lonely_peaks"), "trials").detail.prize.startswith("Finishing brings")
    detail = view(finished("lonely_peaks"), "trials").detail
    assert detail.prize.startswith("It brought")
    assert detail.grades[1].needs == "Harmony 1.80"


@pytest.mark.parametrize("trial", ["one_plain_thing", "ladder", "guild_streets", "waterfall+equals"])
def test_the_map_shows_tiers_where_the_law_reads_them(trial):
    assert all(tag.startswith("Tier ") for tag in tags(trial).values())


def test_the_map_shows_schools_only_where_the_decree_reads_them():
    assert tags("lonely_peaks+schoolmates")["alchemy_room"].startswith("Alchemy ×")
    assert tags("lonely_peaks")["alchemy_room"] == "×0.22"


def test_a_recipe_names_its_tier():
    craft = view(inside("ladder"), "trial_world", hall="sword_forge", page="craft").world.detail.craft
    assert [each.name for each in craft.recipes] == ["Smelt ingots · Tier 1", "Forge blanks · Tier 3"]


def test_a_finished_world_promises_no_wait():
    game = finished("lonely_peaks")
    levels = view(game, "trial_world", count=100).world.detail
    assert (levels.offer.note, levels.returns) == ("time has stopped", "")
    nodes = view(game, "trial_world", hall="training_ground", page="nodes").world.detail.nodes
    assert {line.note for line in nodes.lines if not line.locked} == {"time has stopped"}

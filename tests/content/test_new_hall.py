"""A hall is added with rows of content alone: this adds one to a copy of the package, and plays it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fangcun

ROOT = Path(__file__).parents[2]

HALL = """
[[hall]]
id = "tea_house"
name = { zh = "茶寮", en = "Tea House" }
lore = { zh = "先喝茶，再修仙。", en = "Tea first, then immortality." }
realm = 1
element = "water"
school = "alchemy"
plot = "mortal_new"
pose = "cauldron"
offset = 1
tribute = "timber"
trait_name = { zh = "茶香", en = "Scent of Tea" }
trait = { stat = "mood_gain", value = 1.1, scope = "root:water" }
"""
RECIPE = """
[[recipe]]
id = "gather_twigs"
name = { zh = "拾柴", en = "Gather twigs" }
hall = "tea_house"
output = "timber"
minutes = 10
"""

PLAY = """
import json
from decimal import Decimal
from fangcun import Assign, BuyLevels
from tests.playing import reloaded
from tests.saves.aged import sect_at
from tests.views.contexts import view

game = sect_at("day_3")
game.sect.add_qi(Decimal("1e9"))
game.apply(BuyLevels("tea_house", 5))
worker = game.sect.state.disciples[0].id
game.apply(Assign(worker, hall="tea_house"))
game = reloaded(game)
halls = view(game, "halls", hall="tea_house")
(marker,) = (each for each in halls.halls if each.id == "tea_house")
print(json.dumps({
    "marker": [marker.name, marker.level, marker.at.x, marker.at.y],
    "linked": any(marker.at in (link.first, link.second) for link in halls.links),
    "pose": next(each.pose for each in view(game, "pet").disciples if each.id == worker),
    "earns": game.sect.cache.hall_incomes["tea_house"] > 0,
    "makes": [run.recipe.output for run in game.sect.flows.runs["tea_house"] if run.rate],
}))
game.advance(3_600_000)  # The stewards meet the new hall too.
"""


def play_with(folder, *, plot=True, recipe=True):
    content = shutil.copytree(Path(fangcun.__file__).parent, folder / "fangcun") / "content"

    def edit(name, change):
        (content / name).write_text(change((content / name).read_text("utf-8")), "utf-8")

    edit("halls/tables/1_mortal.toml", lambda text: text + HALL)
    if recipe:
        edit("production/tables/2_first_recipes.toml", lambda text: text + RECIPE)
    if plot:
        edit("halls/tables/map.toml", lambda text: text.replace("mortal_j =", "mortal_new = 120, mortal_j ="))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}
    return subprocess.run([sys.executable, "-c", PLAY], env=environment, capture_output=True, text=True)


def test_a_hall_added_to_the_tables_is_built_staffed_saved_and_drawn_in_an_old_sect(tmp_path):
    played = play_with(tmp_path)
    assert played.returncode == 0, played.stderr
    assert json.loads(played.stdout) == {
        "marker": ["Tea House", 5, 120, 150],
        "linked": True,
        "pose": "cauldron",
        "earns": True,
        "makes": ["timber"],
    }


@pytest.mark.parametrize(
    ("left_out", "cause"),
    [("plot", "its plot mortal_new is not in map.toml"), ("recipe", "it needs a recipe")],
)
def test_a_hall_that_lacks_a_row_is_refused_with_the_cause(tmp_path, left_out, cause):
    assert f"hall tea_house: {cause}" in play_with(tmp_path, **{left_out: False}).stderr

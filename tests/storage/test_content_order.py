"""A save means the same after content is added to the middle of a table."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fangcun
from fangcun.kernel.content_files import sections
from tests.saves.keep import FOLDER, figures_kept

LADDERS = {
    "realm": "mortal immortal divine true_divine dao",
    "grade": "common elite genius immortal ancestor",
    "stage": "qi_refining foundation golden_core nascent_soul spirit_forming void_refining unity "
    "great_vehicle tribulation",
    "mood": "calm content cheerful clear serene free",
    "chest_tier": "common third second first immortal",
    "crit_grade": "glimmer gleam golden_glow golden_arc golden_sun boundless_gold",
    "affix_grade": "common third second first immortal",
    "ornament": "lantern bell lotus koi crane_nest peach_tree rainbow star_lamp golden_gourd",
}
"""The tables whose rows are ranks. Rules compare and count them, so a save holds their numbers."""

REPORT = """
import json
from fangcun.content.halls.mountains import PLOTS
from fangcun.storage.save import read
from tests.saves.keep import FOLDER, figures_kept, places, rates

assert list(PLOTS).index("immortal_new") < list(PLOTS).index("immortal_a")
games = {name: read(FOLDER / name).game for name in figures_kept(FOLDER)}
print(json.dumps({name: [places(game), rates(game)] for name, game in games.items()}))
"""


@pytest.mark.parametrize("table", LADDERS)
def test_the_ranks_that_saves_hold_by_number_keep_their_numbers(table):
    rows = [row["id"] for _, section in sections(table) for row in section]
    released = LADDERS[table].split()
    assert rows[: len(released)] == released, "add a rank at the end, or renumber old saves in a migration"


def test_a_new_plot_in_the_second_realm_moves_no_hall_and_changes_no_rate(tmp_path):
    package = shutil.copytree(Path(fangcun.__file__).parent, tmp_path / "fangcun")
    table = package / "content" / "halls" / "tables" / "map.toml"
    widened = table.read_text("utf-8").replace("immortal_a =", "immortal_new = 10, immortal_a =")
    table.write_text(widened, "utf-8")
    paths = os.pathsep.join([str(tmp_path), str(FOLDER.parents[1])])
    report = subprocess.check_output([sys.executable, "-c", REPORT], env=os.environ | {"PYTHONPATH": paths})
    kept = figures_kept(FOLDER)
    assert json.loads(report) == {name: [each["places"], each["rates"]] for name, each in kept.items()}

"""Every beast, building and villager has a drawing, and every such drawing a row."""

import re
from pathlib import Path

import pytest

from fangcun.content.beasts.beasts import SPECIES
from fangcun.content.village.village import BUILDINGS, VILLAGERS

ART = Path(__file__).parents[2] / "web" / "art"


@pytest.mark.parametrize(
    ("rows", "files"),
    [
        (SPECIES, ["beasts/common.ts", "beasts/celestial.ts"]),
        (BUILDINGS, ["village/buildings.ts"]),
        (VILLAGERS, ["village/villagers.ts"]),
    ],
    ids=["beasts", "buildings", "villagers"],
)
def test_rows_and_drawings_match(rows, files):
    source = "".join((ART / file).read_text("utf-8") for file in files)
    assert sorted(re.findall(r"(?m)^  (\w+): ", source)) == sorted(rows)

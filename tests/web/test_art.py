"""Every hall and item has a drawing of its own, and every drawing stands alone in an <img>."""

import re
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fangcun.content.almanac.almanac import SEASONS
from fangcun.content.keepsakes.keepsakes import KEEPSAKES
from fangcun.content.listing import listing

ART = Path(__file__).parents[2] / "web" / "art"
FOLDERS = ("halls", "items", "icons", "map")
DRAWINGS = [path for folder in FOLDERS for path in sorted((ART / folder).glob("*.svg"))]
DRAWINGS += sorted(ART.parent.glob("sidegames/*/icon.svg"))
DRAWINGS += sorted(ART.glob("keepsakes/*/*.svg"))
SVG = "{http://www.w3.org/2000/svg}"
# Leaves out text, which needs a font; filters, which are slow; and images and scripts.
ALLOWED_TAGS = {"svg", "title", "defs", "g", "use", "path", "rect", "circle", "ellipse"}


def name(path):
    return f"{path.parent.name}/{path.name}"


def root(path):
    return ElementTree.parse(path).getroot()


@pytest.mark.parametrize("kind", ["halls", "items"])
def test_every_row_has_a_drawing_and_every_drawing_a_row(kind):
    drawn = {path.stem for path in (ART / kind).glob("*.svg")}
    assert drawn == {row_id for row_id, _ in listing()[kind]}


def test_every_season_has_a_dressing_and_every_dressing_a_season():
    drawn = re.findall(r"(?m)^  (\w+): \[", (ART / "almanac" / "index.ts").read_text("utf-8"))
    assert drawn == list(SEASONS)


def test_every_keepsake_has_a_drawing_of_its_kind_and_none_is_another_in_new_colours():
    kinds = {
        "furniture": "furniture",
        "plants": "plant",
        "trophies": "trophy",
        "head": "head",
        "back": "back",
    }
    files = sorted(ART.glob("keepsakes/*/*.svg"))
    robes = re.findall(r"(?m)^  (\w+): \{", (ART / "keepsakes" / "robes.ts").read_text("utf-8"))
    drawn = {path.stem: kinds[path.parent.name] for path in files} | dict.fromkeys(robes, "robe")
    assert drawn == {each.id: each.kind for each in KEEPSAKES.values()}
    assert len({re.sub(r"#\w{6}", "", path.read_text("utf-8")) for path in files}) == len(files)


def test_no_two_drawings_are_the_same_whatever_their_titles():
    alike = defaultdict(list)
    for path in DRAWINGS:
        parts = (part for part in root(path).iter() if part.tag != f"{SVG}title")
        alike[tuple((part.tag, *sorted(part.items())) for part in parts)].append(name(path))
    assert [names for names in alike.values() if len(names) > 1] == []


def test_every_hall_fills_the_box_that_the_map_places():
    source = (ART / "halls" / "index.ts").read_text(encoding="utf-8")
    box = dict(re.findall(r"(width|height|groundX|groundY): (\d+)", source))
    expected = "-{groundX} -{groundY} {width} {height}".format(**box)
    assert {root(path).get("viewBox") for path in (ART / "halls").glob("*.svg")} == {expected}


@pytest.mark.parametrize("path", DRAWINGS, ids=name)
def test_a_drawing_is_plain_shapes_and_needs_nothing_outside_its_file(path):
    drawing = root(path)
    assert drawing.tag == f"{SVG}svg"
    assert {part.tag.removeprefix(SVG) for part in drawing.iter()} <= ALLOWED_TAGS
    defined = {f"#{part.get('id')}" for part in drawing.iterfind(".//*[@id]")}
    assert {use.get("href") for use in drawing.iter(f"{SVG}use")} <= defined
    assert not re.search(r"var\(|url\(|class=|filter", path.read_text(encoding="utf-8"))

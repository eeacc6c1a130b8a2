import itertools

import pytest

from fangcun_desktop.windows import sizing
from fangcun_desktop.windows.kinds import MAIN_PANEL, PANELS
from fangcun_desktop.windows.placement import Box

LAPTOP, FULL_HD, FOUR_K = Box(0, 0, 1366, 728), Box(0, 0, 1920, 1040), Box(0, 0, 3840, 2160)
SCREENS = [Box(0, 0, 607, 341), Box(0, 0, 1093, 574), LAPTOP, FULL_HD, Box(0, 0, 1080, 1920), FOUR_K]


@pytest.mark.parametrize("kind", PANELS, ids=lambda kind: kind.name)
def test_a_panel_fits_its_screen_and_its_page_has_the_room_that_it_needs(kind):
    for screen, zoom in itertools.product(SCREENS, ["auto", *sizing.ZOOM_STEPS]):
        for wanted in [sizing.first_size(kind, screen), (1, 1), (1300, 700), (9999, 9999)]:
            size = sizing.allowed_size(kind, wanted, zoom, screen)
            percent = sizing.page_zoom(kind, size, zoom)
            for length, most, least in zip(size, screen[2:], kind.size, strict=True):
                assert least * percent / 100 <= length <= most


@pytest.mark.parametrize(
    ("screen", "size", "zoom"),
    [(LAPTOP, (970, 696), 100), (FULL_HD, (1240, 800), 100), (FOUR_K, (2480, 1600), 200)],
)
def test_the_first_size_follows_the_screen(screen, size, zoom):
    assert sizing.first_size(MAIN_PANEL, screen) == size
    assert sizing.page_zoom(MAIN_PANEL, size, "auto") == zoom


@pytest.mark.parametrize(
    ("screen", "size", "zoom"), [(FULL_HD, (1440, 1038), 150), (LAPTOP, (1008, 727), 105)]
)
def test_a_panel_grows_to_hold_its_zoom_as_far_as_the_screen_allows(screen, size, zoom):
    assert sizing.allowed_size(MAIN_PANEL, MAIN_PANEL.size, 150, screen) == size
    assert sizing.page_zoom(MAIN_PANEL, size, 150) == zoom


def test_the_zoom_steps_from_where_it_is_and_stops_at_the_ends():
    assert [sizing.zoom_step(percent, True) for percent in (100, 135, 300)] == [110, 150, 300]
    assert [sizing.zoom_step(percent, False) for percent in (100, 135, 80)] == [90, 125, 80]


@pytest.mark.parametrize(
    ("edge", "by", "box"),
    [
        ("e", (50, 30), (100, 100, 1050, 800)),
        ("n", (50, 30), (100, 130, 1000, 770)),
        ("nw", (500, 500), (140, 208, 960, 692)),
        ("se", (5000, 5000), (100, 100, 1920, 1040)),
    ],
)
def test_an_edge_moves_alone_and_within_the_limits(edge, by, box):
    assert sizing.stretched(Box(100, 100, 1000, 800), edge, by, (960, 692), FULL_HD) == box

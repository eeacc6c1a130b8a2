import pytest
from hypothesis import given
from hypothesis import strategies as st

from fangcun_desktop.windows.placement import (
    Box,
    beside,
    fitting_zoom,
    pixels_under,
    resized,
    snapped,
    within_reach,
)

MAIN = Box(0, 0, 1920, 1040)
LEFT = Box(-1280, -200, 1280, 720)


def test_a_window_on_a_screen_with_negative_coordinates_stays_there():
    window = Box(-900, -150, 380, 380)
    assert within_reach(window, [MAIN, LEFT]) == window


def test_a_window_whose_screen_is_gone_comes_wholly_onto_the_nearest():
    assert within_reach(Box(-900, -150, 380, 380), [MAIN]) == Box(0, 0, 380, 380)


def test_a_window_may_hang_over_an_edge():
    window = Box(1700, 800, 380, 380)
    assert within_reach(window, [MAIN]) == window


@given(st.integers(), st.integers())
def test_from_any_position_the_centre_ends_on_a_screen(x, y):
    centre = within_reach(Box(x, y, 380, 380), [MAIN, LEFT]).centre
    assert 0 in (MAIN.distance_to(*centre), LEFT.distance_to(*centre))


def test_a_panel_opens_on_the_roomier_side_of_the_pet_and_on_its_screen():
    assert beside(Box(1500, 640, 380, 380), (960, 660), [MAIN, LEFT]) == Box(540, 380, 960, 660)
    assert beside(Box(-1280, -200, 300, 300), (960, 660), [MAIN, LEFT]) == Box(-980, -200, 960, 660)


def test_a_panel_larger_than_the_screen_keeps_its_top_left_corner_on_it():
    assert beside(Box(400, 200, 380, 380), (960, 660), [Box(0, 0, 800, 600)])[:2] == (0, 0)


LEFT_AND_MAIN = [Box(0, 0, 1920, 1040), Box(-1280, -300, 1280, 1024)]


def test_only_the_drawn_part_decides_whether_a_window_is_within_reach():
    strip = Box(40, 320, 300, 50)
    assert within_reach(Box(500, -320, 380, 380), LEFT_AND_MAIN, strip) == Box(500, -320, 380, 380)
    assert within_reach(Box(500, 800, 380, 380), LEFT_AND_MAIN, strip) == Box(500, 670, 380, 380)


def test_what_is_drawn_snaps_to_near_edges_also_at_negative_coordinates():
    island = Box(30, 60, 320, 310)
    assert snapped(Box(-1300, -370, 380, 380), LEFT_AND_MAIN, island)[:2] == (-1310, -360)
    assert snapped(Box(1560, 500, 380, 380), LEFT_AND_MAIN, island)[:2] == (1570, 500)
    assert snapped(Box(1500, 500, 380, 380), LEFT_AND_MAIN, island)[:2] == (1500, 500)


def test_a_window_grows_away_from_its_corner_of_the_screen():
    assert resized(Box(1540, 660, 380, 380), (760, 760), LEFT_AND_MAIN) == Box(1160, 280, 760, 760)
    assert resized(Box(-1280, -300, 380, 380), (760, 760), LEFT_AND_MAIN) == Box(-1280, -300, 760, 760)


def test_a_window_is_zoomed_no_larger_than_the_screen_that_it_is_on():
    screens = [Box(0, 0, 1920, 1040), Box(-853, 0, 853, 440)]
    assert fitting_zoom((960, 660), 1, None, screens) == 1
    assert fitting_zoom((960, 660), 1, Box(-500, 0, 380, 380), screens) == 440 / 660


@pytest.mark.parametrize(
    ("rect", "zoom", "pixels"),
    [
        ((10.6, 20.6, 5, 5), 1, Box(10, 20, 6, 6)),
        ((10, 20, 5, 5), 2, Box(20, 40, 10, 10)),
        ((-5, 90, 1e300, 50), 1, Box(0, 90, 100, 10)),
        ((100, 0, 10, 10), 1, None),
        ((10, 10, -5, 5), 1, None),
    ],
)
def test_a_mask_takes_every_pixel_that_it_touches_within_the_window(rect, zoom, pixels):
    assert pixels_under(rect, zoom, (100, 100)) == pixels

from hypothesis import given
from hypothesis import strategies as st

from fangcun_desktop.placement import Box, beside, within_reach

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

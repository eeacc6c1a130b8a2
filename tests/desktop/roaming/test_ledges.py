"""Where a roamer can stand."""

from fangcun_desktop.roaming.ledges import Ledge, find_ledges
from fangcun_desktop.windows.placement import Box

SCREEN = Box(0, 0, 1000, 760)
SECOND = Box(1000, -100, 800, 600)
PET = Box(700, 100, 200, 200)


def tops(*windows, screens=(SCREEN,), scale=1):
    found = find_ledges(screens, dict(enumerate(windows)), PET, scale)
    return [ledge for ledge in found if ledge.window is not None]


def test_each_screen_has_a_floor_even_under_a_maximised_window():
    assert find_ledges([SCREEN, SECOND], {7: SCREEN}, PET, 1) == [Ledge(760, 34, 966), Ledge(500, 1034, 1766)]


def test_no_ledge_passes_in_front_of_the_pet_unless_there_is_no_other():
    assert find_ledges([SCREEN], {}, Box(400, 550, 200, 200), 1) == [
        Ledge(760, 34, 366),
        Ledge(760, 634, 966),
    ]
    assert find_ledges([SCREEN], {}, SCREEN, 1) == [Ledge(760, 34, 966)]


def test_a_window_needs_room_above_it_for_a_figure_of_that_size():
    window = Box(100, 100, 400, 300)
    assert tops(window) == [Ledge(100, 134, 466, 0)]
    assert tops(window, scale=2) == tops(window._replace(y=40)) == tops(window._replace(width=60)) == []


def test_a_window_in_front_takes_its_part_of_the_top_of_one_behind():
    front, behind = Box(250, 20, 100, 500), Box(100, 400, 400, 300)
    assert tops(front, behind) == [Ledge(400, 134, 216, 1), Ledge(400, 384, 466, 1)]
    assert tops(behind, front) == [Ledge(400, 134, 466, 0)]
    assert tops(SCREEN, behind) == []


def test_a_window_across_two_screens_has_a_ledge_on_each_and_none_off_them():
    both = SCREEN, SECOND
    assert tops(Box(800, 450, 400, 99), screens=both) == [Ledge(450, 834, 966, 0), Ledge(450, 1034, 1166, 0)]
    assert tops(Box(800, 600, 400, 99), screens=both) == [Ledge(600, 834, 966, 0)]

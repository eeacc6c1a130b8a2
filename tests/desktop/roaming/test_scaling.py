"""Screens of different pixel ratios, which touch in device pixels and lie apart in Qt's units."""

from fangcun_desktop.roaming.ledges import Point
from fangcun_desktop.roaming.routes import Leg
from fangcun_desktop.roaming.scaling import Screen, across_screens, in_qt_units
from fangcun_desktop.windows.placement import Box

SCREENS = [Screen(Box(0, 0, 1920, 1080), 2), Screen(Box(3840, 0, 1280, 720), 1.5)]


def test_device_pixels_are_scaled_from_the_corner_of_the_windows_own_screen():
    assert in_qt_units(Box(3000, 400, 600, 200), SCREENS) == Box(1500, 200, 300, 100)
    assert in_qt_units(Box(4140, 300, 600, 150), SCREENS) == Box(4040, 200, 400, 100)


def test_a_flight_between_them_is_never_in_the_gap():
    flight = Leg("fly", Point(1700, 500), Point(4000, 700), 2)
    places = [across_screens(flight, step / 50, SCREENS) for step in range(101)]
    assert (places[0], places[-1]) == (flight.start, flight.end)
    assert [x for x, _ in places] == sorted(x for x, _ in places)
    assert [x for x, _ in places if 1921 < x < 3839] == []

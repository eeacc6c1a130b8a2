"""The task that plays the game under GNOME's Wayland compositor."""

import sys

from tasklib import checks, environment, system
from tasklib.process import TaskError
from tasklib.system import Need

NEEDS = (
    Need("mutter", "mutter"),
    Need("Xwayland", "xwayland"),
    Need("weston-terminal", "weston"),
    Need("/usr/libexec/xdg-desktop-portal", "xdg-desktop-portal"),
)

TESTS = (
    "tests/e2e/wayland",
    "tests/e2e/pet/test_play.py",
    "tests/e2e/pet/test_window.py::test_a_dragged_pet_comes_back_where_it_was_left",
    "tests/e2e/pet/test_window.py::test_starting_patting_and_dragging_never_take_the_focus",
    "tests/e2e/pet/test_window.py::test_the_pet_gives_way_to_a_panel_that_it_would_cover",
    "tests/e2e/desktop/test_lifetime.py::test_a_signal_saves_and_quits_with_every_window",
    "tests/e2e/desktop/test_lifetime.py::test_a_second_launch_shows_the_first_and_succeeds",
    "tests/e2e/panel/test_halls.py",
)
"""Those written for Wayland, and the main tests of the real window that need no tray or wallpaper."""


def wayland(arguments: list[str]) -> None:
    """Run the main tests of the real window under Mutter. Arguments go to pytest in their place."""
    if sys.platform != "linux":
        raise TaskError("Wayland needs Linux")
    environment.prepare(system.EVERYTHING + NEEDS)
    checks.require(checks.pytest("--wayland", *(arguments or TESTS)))

"""The focus timer's clock."""

import pytest

from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun_desktop.focus.timer import FocusTimer
from tests.saves import HandClock


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "focus.json"


@pytest.fixture
def focus(path, clock):
    started = FocusTimer(path, clock)
    started.start(25)
    return started


def left_after(focus, clock, wall, steady=None):
    clock.wall += wall
    clock.steady += wall if steady is None else steady
    focus.update()
    return focus.left and focus.left.minutes


def test_it_counts_whole_minutes_down_and_ends_on_time(focus, clock, path):
    assert [left_after(focus, clock, ms) for ms in (MINUTE - 1, 1, 24 * MINUTE - 1, 1)] == [25, 24, 1, None]
    focus.take_finished()
    assert not path.exists()


def test_one_that_has_finished_outlasts_a_restart_until_it_is_told_of(focus, clock, path):
    left_after(focus, clock, 25 * MINUTE)
    assert [FocusTimer(path, clock).take_finished() for _ in range(2)] == [25, None]


def test_sleep_counts(focus, clock):
    assert left_after(focus, clock, 10 * MINUTE, steady=0) == 15
    assert focus.left.share == 0.6
    assert left_after(focus, clock, 500 * DAY, steady=0) is None


def test_a_clock_set_back_does_not_stretch_it(focus, clock):
    assert left_after(focus, clock, -HOUR, steady=5 * MINUTE) == 20
    assert left_after(focus, clock, 20 * MINUTE) is None


@pytest.mark.parametrize(("closed_for", "left"), [(5 * MINUTE, 10), (HOUR, None), (-DAY, 15)])
def test_a_restart_takes_it_up_where_the_clock_stands(focus, clock, path, closed_for, left):
    left_after(focus, clock, 10 * MINUTE)
    clock.wall += closed_for
    assert left_after(FocusTimer(path, clock), clock, 0) == left


def test_one_ended_early_does_not_come_back(focus, clock, path):
    focus.end()
    assert (focus.left, FocusTimer(path, clock).left) == (None, None)


@pytest.mark.parametrize("text", ["", "[]", '{"minutes": 999999, "burned_ms": 0, "at": 0}', "\xff"])
def test_a_damaged_file_means_no_timer(clock, path, text):
    path.write_bytes(text.encode("latin-1"))
    assert FocusTimer(path, clock).left is None


def test_it_runs_where_its_file_cannot_be_written(clock, tmp_path):
    focus = FocusTimer(tmp_path, clock)
    focus.start(2)
    assert [left_after(focus, clock, MINUTE) for _ in range(2)] == [1, None]


def test_only_a_timer_that_ran_its_length_is_told_of_and_only_once(focus, clock, path):
    focus.end()
    assert focus.take_finished() is None
    focus.start(15)
    left_after(focus, clock, 15 * MINUTE)
    assert [focus.take_finished(), focus.take_finished()] == [15, None]
    focus.start(45)
    clock.wall += HOUR
    assert FocusTimer(path, clock).take_finished() == 45

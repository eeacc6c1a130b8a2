"""A wrong clock that is later corrected costs nothing, adds nothing avoidable, and never stops the game."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from fangcun import Pat
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.runtime import schedule
from fangcun.runtime.clock import PendingTime
from fangcun.runtime.runtime import Runtime
from fangcun.storage import backups
from fangcun.storage.save import read
from tests.playing import digest
from tests.runtime.conftest import RecordingListener
from tests.saves import MORNING, HandClock, digest_after, played, saved_folder

YEAR = 365 * DAY
TO_2000 = 946_684_800_000 - MORNING
AGE = played().now


def status(runtime):
    return runtime.call(lambda _: runtime.status).result()


def lived(runtime):
    return runtime.call(lambda game: game.now).result() - AGE


@pytest.mark.parametrize("restarts", [False, True], ids=["running", "restarted"])
@pytest.mark.parametrize("away", [0, HOUR, 3 * DAY])
@pytest.mark.parametrize("error", [-8 * HOUR, -YEAR, TO_2000], ids=["dual boot", "a year", "2000"])
def test_a_start_with_the_clock_behind_plays_only_the_true_time(
    launch, clock, listener, error, away, restarts
):
    clock.wall += away + error
    runtime = launch()
    clock.run(MINUTE)
    assert lived(runtime) >= MINUTE
    if restarts:
        runtime.stop()
    clock.wall -= error
    runtime = launch() if restarts else runtime
    assert runtime.call(digest).result() == digest_after(away + MINUTE)
    assert listener.troubles == []


def test_nights_count_under_a_clock_that_stays_behind(launch, clock):
    clock.wall -= YEAR
    launch().stop()
    clock.wall += 8 * HOUR
    assert lived(launch()) == 8 * HOUR


def test_a_gap_that_was_skipped_still_gives_the_true_time_once_the_clock_is_corrected(launch, clock):
    clock.wall += HOUR + 27 * YEAR
    runtime = launch()
    runtime.answer("gap", yes=False).result()
    runtime.stop()
    runtime = launch()
    assert (lived(runtime), status(runtime).doubted_ms) == (0, None)
    clock.wall -= 27 * YEAR
    assert lived(runtime) == HOUR


def test_a_backup_is_dated_by_the_true_time_under_a_clock_known_to_be_behind(launch, clock, folder):
    clock.wall += TO_2000
    launch().stop()
    assert {backup.saved_at for backup in backups.newest_first(folder)} == {MORNING}


@pytest.mark.parametrize("error", [20 * DAY, pytest.param(YEAR, marks=pytest.mark.verify)])
def test_the_sect_from_before_a_false_gap_outlives_pruning_and_is_offered_back(launch, clock, folder, error):
    clock.wall += error
    for _ in range(7):
        launch().stop()
        clock.run(HOUR)
    clock.wall -= error
    runtime = launch()
    assert status(runtime).false_gap.ms == error - HOUR
    ahead = runtime.call(digest).result()
    runtime.answer("false_gap", yes=True).result()
    assert (runtime.call(digest).result(), status(runtime).false_gap) == (digest_after(7 * HOUR), None)
    given_up = [each.path for each in backups.newest_first(folder) if each.mark == "replaced"]
    assert [digest(read(path).game) for path in given_up] == [ahead]


def test_a_player_who_keeps_the_false_time_is_not_asked_again_and_loses_no_later_absence(launch, clock):
    clock.wall += 2 * DAY
    runtime = launch()
    clock.wall -= 2 * DAY
    assert status(runtime).false_gap
    runtime.answer("false_gap", yes=False).result()
    runtime.stop()
    clock.wall += DAY
    runtime = launch()
    assert (lived(runtime), status(runtime).false_gap) == (3 * DAY, None)


def test_the_offer_goes_when_it_is_the_clock_set_back_that_was_wrong(launch, clock):
    clock.wall += 3 * DAY
    runtime = launch()
    clock.wall -= DAY
    assert status(runtime).false_gap
    clock.wall += DAY
    assert (lived(runtime), status(runtime).false_gap) == (3 * DAY, None)


def test_hours_that_a_clock_ahead_gave_are_not_given_twice(launch, clock):
    runtime = launch()
    for _ in range(3):  # as at each start of a computer that has two systems
        clock.wall += 8 * HOUR
        assert lived(runtime) == 8 * HOUR
        clock.wall -= 8 * HOUR
        assert lived(runtime) == 8 * HOUR


@pytest.mark.parametrize("restarts", [False, True], ids=["running", "restarted"])
def test_a_small_error_on_top_of_a_large_one_adds_nothing_when_it_is_corrected(launch, clock, restarts):
    clock.wall -= YEAR
    runtime = launch()
    for jump in (-8 * HOUR, 8 * HOUR) * 2:
        if restarts:
            runtime.stop()
        clock.wall += jump
        runtime = launch() if restarts else runtime
        assert lived(runtime) == 0
    clock.wall += YEAR + HOUR
    assert lived(runtime) == HOUR


def test_the_scheduler_lists_one_missed_run_however_long_the_sleep():
    jobs = schedule.Schedule()
    try:
        jobs.every("tick", 1000, lambda: None)
        job = jobs._scheduler.get_job("tick")
        assert len(job._get_run_times(datetime.now(UTC) + timedelta(days=120))) == 1
    finally:
        jobs.stop()


class Household:
    """A player who is honest with the game, and a computer whose clock is not."""

    def __init__(self, path):
        self.folder, self.clock = saved_folder(path), HandClock()
        self.elapsed = self.error = 0
        self.runtime = None
        self.open()

    def open(self):
        self.runtime = Runtime(self.folder, RecordingListener(), self.clock)
        self.runtime.start()
        self.look()

    def look(self):
        """The true time never reaches 400 days, so a question about a longer gap gets a no."""
        asked = status(self.runtime)
        if asked.doubted_ms:
            self.runtime.answer("gap", yes=False).result()
        if asked.false_gap and not self.error:
            self.runtime.answer("false_gap", yes=True).result()
        return lived(self.runtime)

    def watch(self, ms):
        before = self.look()
        self.clock.run(ms)
        self.elapsed += ms
        assert self.look() == before + ms
        assert self.runtime.apply(Pat()).result()

    def pass_unwatched(self, ms, error, *, closed):
        if closed:
            self.runtime.stop()
        self.clock.wall += ms + error - self.error
        self.elapsed, self.error = self.elapsed + ms, error
        self.open() if closed else self.look()


class Ledger:
    """The same household with only `PendingTime`: no sect and no files, so it is far quicker."""

    def __init__(self):
        self.clock = HandClock()
        self.pending_time = PendingTime(self.clock, MORNING)
        self.elapsed = self.error = self.lived = 0

    def look(self):
        self.pending_time.accrue()
        self.pending_time.answer(right=False)
        self.lived, self.pending_time.owed = self.lived + self.pending_time.owed, 0
        return self.lived

    def watch(self, ms):
        before = self.look()
        self.clock.run(ms)
        self.elapsed += ms
        assert self.look() == before + ms

    def pass_unwatched(self, ms, error, *, closed):
        self.clock.wall += ms + error - self.error
        self.elapsed, self.error = self.elapsed + ms, error
        if closed:
            self.pending_time = PendingTime(self.clock, self.pending_time.reached, self.pending_time.error)
        self.look()


BEHIND = [-5 * SECOND, -HOUR, -8 * HOUR, -DAY, -YEAR, TO_2000]
FAR_AHEAD = [401 * DAY, 27 * YEAR]
AHEAD = [HOUR, 8 * HOUR, 2 * DAY, 20 * DAY]


# A gap is counted from the time that the sect has lived to, so after a surplus 401 days is not far ahead.
each_kind_of_error = pytest.mark.parametrize(
    "errors", [BEHIND + FAR_AHEAD, [*BEHIND, 2 * YEAR, 27 * YEAR, *AHEAD]], ids=["exact", "any"]
)


def live_through(home, errors, seed):
    """A jump to a believable time ahead cannot be told from time away, so it alone may add a surplus."""
    chance, unavoidable = random.Random(seed), 0
    for _ in range(12):
        error = home.error
        if chance.random() < 0.6:
            error = 0 if error else chance.choice(errors)
            unavoidable += error if error in AHEAD else 0
        away = chance.choice([0, 0, 2 * MINUTE, 5 * HOUR, 9 * HOUR, 30 * HOUR])
        home.pass_unwatched(away, error, closed=chance.random() < 0.5)
        home.watch(chance.choice([SECOND, 10 * MINUTE]))
        if not error:
            assert 0 <= home.look() - home.elapsed <= unavoidable, seed
    home.pass_unwatched(0, 0, closed=False)
    assert 0 <= home.look() - home.elapsed <= unavoidable, seed


@pytest.mark.slow
@each_kind_of_error
@pytest.mark.parametrize("sequences", [2, pytest.param(30, marks=pytest.mark.verify)])
def test_random_wrong_clocks_sleeps_and_restarts(tmp_path, errors, sequences):
    for seed in range(sequences):
        home = Household(tmp_path / str(seed))
        try:
            live_through(home, errors, seed)
        finally:
            home.runtime.stop()


@each_kind_of_error
@pytest.mark.parametrize("sequences", [500, pytest.param(20_000, marks=pytest.mark.verify)])
def test_the_reckoning_of_time_through_many_more_such_sequences(errors, sequences):
    for seed in range(sequences):
        live_through(Ledger(), errors, seed)

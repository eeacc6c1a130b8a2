import threading
from datetime import datetime, timedelta

import pytest

from fangcun import Pat
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.storage.save import read
from tests.playing import digest
from tests.saves import digest_after, played, wait_until

NIGHT = 8 * HOUR + 123


def test_closed_overnight_it_has_grown_by_exactly_one_night(launch, clock, listener):
    launch().stop()
    clock.wall += NIGHT
    runtime = launch()
    assert runtime.call(digest).result() == digest_after(NIGHT)
    assert listener.absences == [runtime.absence]
    assert runtime.absence.ms == NIGHT
    assert runtime.absence.gains["qi"] > 0
    assert listener.events == []


def test_sleep_pays_in_full_though_the_steady_clock_stood_still(launch, clock):
    runtime = launch()
    clock.wall += NIGHT
    assert runtime.call(digest).result() == digest_after(NIGHT)
    assert runtime.absence.ms == NIGHT


def test_time_watched_gives_what_time_away_gives_and_no_card(launch, clock):
    runtime = launch()
    for _ in range(100):
        clock.run(61_003)
        runtime.call(lambda game: None).result()
    assert runtime.call(digest).result() == digest_after(100 * 61_003)
    assert runtime.absence is None


def test_gaps_make_one_absence_until_the_card_is_dismissed(launch, clock):
    runtime = launch()

    def sleep_an_hour():
        clock.wall += HOUR
        return runtime.call(lambda game: runtime.absence.ms).result()

    assert [sleep_an_hour(), sleep_an_hour()] == [HOUR, 2 * HOUR]
    runtime.dismiss_absence()
    assert runtime.call(lambda game: runtime.absence).result() is None
    assert sleep_an_hour() == HOUR


@pytest.mark.parametrize("set_back", [5 * SECOND, 8 * HOUR])
def test_a_clock_set_back_neither_freezes_the_game_nor_takes_anything(launch, clock, folder, set_back):
    runtime = launch()

    def set_clock(game):  # on the worker, so that no tick sees it half set
        clock.run(10 * SECOND)
        clock.wall -= set_back

    runtime.call(set_clock).result()
    runtime.stop()
    game, saved_at = read(folder.save)[:2]
    assert (digest(game), saved_at) == (digest_after(10 * SECOND), clock.wall)


def test_a_save_from_the_future_goes_on_from_now(launch, clock):
    clock.wall -= DAY
    runtime = launch()
    clock.run(MINUTE)
    assert runtime.call(digest).result() == digest_after(MINUTE)


def test_history_is_sampled_on_fixed_game_times_while_away(launch, clock):
    clock.wall += HOUR + 30 * SECOND
    samples = launch().read_history().result().samples()
    game = played()
    assert [sample.time for sample in samples] == list(range(game.now + MINUTE, game.now + HOUR + 1, MINUTE))
    game.advance(HOUR)
    assert samples[-1].readings == game.readings()


def test_ticks_and_commands_reach_the_listener_on_one_worker(launch, listener):
    runtime = launch()
    runtime.set_tick_interval(0.01)
    wait_until(lambda: listener.updates > 20)
    assert runtime.apply(Pat()).result() == listener.events != []
    assert len(listener.threads - {threading.current_thread()}) == len(listener.threads) == 1


def test_the_scheduler_is_revived_when_the_system_clock_is_set_back(launch, listener, monkeypatch):
    class AnHourAgo(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) - timedelta(hours=1)

    runtime = launch()
    runtime.set_tick_interval(0.01)
    wait_until(lambda: listener.updates > 5)
    for module in ("schedulers.base", "triggers.interval"):
        monkeypatch.setattr(f"apscheduler.{module}.datetime", AnHourAgo)
    before = listener.updates
    wait_until(lambda: listener.updates > before + 100)
    assert listener.updates > before + 100


def test_a_posix_time_zone_does_not_stop_the_ticks(launch, listener, monkeypatch, caplog):
    monkeypatch.setenv("TZ", "CST-8")
    launch().set_tick_interval(0.01)
    wait_until(lambda: listener.updates > 40)
    assert caplog.records == []

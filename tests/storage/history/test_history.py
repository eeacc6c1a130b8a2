import contextlib
import sqlite3
from decimal import Decimal

import pytest

from fangcun import Game
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Amount, message
from fangcun.sect.realms.gates import CeremonyHeld
from fangcun.storage.history import sampling, tables
from fangcun.storage.history.recorder import History


class Told:
    """Stands in for an event: a real subclass would join the game's list of them."""

    class __struct_config__:
        tag = "told"

    def __init__(self, headline):
        self.headline = lambda: headline


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.sqlite3"


def record(path, minutes, *, start=0, seed=1, name="first", new_branch=False):
    """Play from minute `start`, with a sample and an entry after each minute."""
    game = Game.new(seed)
    game.advance(start * MINUTE)
    history = History(path, game, new_branch=new_branch)
    for _ in range(minutes):
        game.advance(MINUTE)
        history.sample(game)
        history.add_events(game.now, [Told(message(name)), Told(None)])
    history.commit()
    return history


def story(history):
    with contextlib.closing(history):
        entries = [(entry.time // MINUTE, entry.headline.key) for entry in history.reader(0).entries()][::-1]
        assert [sample.time // MINUTE for sample in history.reader(0).samples()] == [
            minute for minute, _ in entries
        ]
    return entries


def is_kept(time, now):
    """Whether history holds a sample of `time` once the game has reached `now`."""
    return time % sampling.PERIODS[-1] == 0 or any(
        time % period == 0 and time >= now - span
        for period, span in zip(sampling.PERIODS, sampling.SPANS, strict=False)
    )


def test_samples_and_headlines_come_back_typed(path):
    game = Game.new(1)
    game.advance(HOUR)
    headline = message("key", who="'); DROP TABLE sample; --", gain=Amount(Decimal("1e400")), count=3)
    with contextlib.closing(History(path, game)) as history:
        history.sample(game)
        history.add_events(game.now, [Told(headline)])
    with contextlib.closing(History(path, game)) as history:
        assert history.reader(0).samples() == [(HOUR, game.readings())]
        assert list(history.reader(0).entries()) == [(HOUR, 1, "told", headline)]


def test_a_span_played_again_after_a_crash_is_recorded_once(path):
    record(path, 4).close()
    assert story(record(path, 1, start=2, name="again")) == [(1, "first"), (2, "first"), (3, "again")]


def test_a_branch_shares_the_past_and_destroys_nothing(path):
    record(path, 4).close()
    branched = record(path, 1, start=2, name="other", new_branch=True)
    assert story(branched) == [(1, "first"), (2, "first"), (3, "other")]
    with contextlib.closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT count(*) FROM sample").fetchone() == (5,)


def test_each_sect_has_its_own_past(path):
    record(path, 2).close()
    assert story(record(path, 1, start=5, seed=2**64 - 1, name="stranger")) == [(6, "stranger")]
    assert story(record(path, 1, start=2, name="back")) == [(1, "first"), (2, "first"), (3, "back")]


def test_undoing_a_restore_brings_back_the_past_of_the_sect_that_it_replaced(path):
    record(path, 3).close()
    record(path, 4, start=1, name="restored", new_branch=True).close()
    undone = record(path, 1, start=3, name="undone", new_branch=True)
    assert story(undone) == [(1, "first"), (2, "first"), (3, "first"), (4, "undone")]
    redone = record(path, 0, start=5, new_branch=True)
    assert story(redone) == [(1, "first"), *((minute, "restored") for minute in range(2, 6))]


def test_an_older_sect_does_not_thin_out_the_samples_of_another(path):
    record(path, 3).close()
    record(path, 1, start=7 * 60, seed=2, new_branch=True).close()
    assert len(story(record(path, 0, start=3, new_branch=True))) == 3


def test_ceremonies_outlive_the_chronicles_limit(path, monkeypatch):
    monkeypatch.setattr(tables, "CHRONICLE_LIMIT", 2)
    with contextlib.closing(History(path, Game.new(1))) as history:
        history.add_events(0, [CeremonyHeld(2, 0), *(Told(message(name)) for name in "abcd")])
        assert [entry.headline.key for entry in history.reader(0).entries()] == ["d", "c", "event.ceremony"]


def test_time_away_that_is_played_again_after_a_crash_is_cut_back(path):
    with contextlib.closing(record(path, 9)) as history:
        history.away(1 * MINUTE, 5 * MINUTE)
        history.away(7 * MINUTE, 9 * MINUTE)
    with contextlib.closing(record(path, 6, start=3)) as history:
        assert history.reader(0).away() == [(1 * MINUTE, 3 * MINUTE)]
        history.away(3 * MINUTE, 6 * MINUTE)
        assert history.reader(0).away() == [(1 * MINUTE, 6 * MINUTE)]


def test_a_damaged_history_is_set_aside_and_begun_again(path):
    path.write_bytes(b"not a database" * 100)
    assert story(record(path, 1)) == [(1, "first")]
    assert path.with_name("history.unreadable-1.sqlite3").read_bytes() == b"not a database" * 100


def test_rows_wait_while_another_program_locks_the_history(path):
    record(path, 1).close()
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        history = record(path, 1, start=1, name="waited")
    assert story(history) == [(1, "first"), (2, "waited")]


def test_a_catch_up_takes_exactly_the_samples_that_are_kept():
    target = 40 * DAY + 7 * MINUTE
    taken = [0]
    while (time := sampling.next_sample(taken[-1], target)) <= target:
        taken.append(time)
    assert taken == [time for time in range(0, target + 1, MINUTE) if is_kept(time, target)]
    assert len(taken) < 1500


@pytest.mark.parametrize("width", [HOUR, DAY, 7 * DAY])
@pytest.mark.parametrize("unplayed", [0, 5 * HOUR, DAY, 25 * DAY, 350 * DAY])
def test_a_chart_has_no_holes_in_the_midst_of_a_catch_up(width, unplayed):
    now, step = 50 * DAY, sampling.chart_step(width, unplayed)
    assert all(is_kept(time, now + unplayed) for time in range(now, now - width - 1, -step))


def test_old_samples_are_thinned_out(path):
    with contextlib.closing(record(path, 8 * 60)) as history:
        times = [sample.time for sample in history.reader(0).samples()]
    assert times == [time for time in range(MINUTE, 8 * HOUR + 1, MINUTE) if is_kept(time, 8 * HOUR)]
    assert times[:2] == [10 * MINUTE, 20 * MINUTE]

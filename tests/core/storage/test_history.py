import contextlib
import sqlite3
from decimal import Decimal

import pytest

from fangcun import Game
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Amount, message
from fangcun.storage import sampling
from fangcun.storage.history import History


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
        history.tell(game.now, [Told(message(name)), Told(None)])
    history.commit()
    return history


def story(history):
    with contextlib.closing(history):
        entries = [(entry.time // MINUTE, entry.headline.key) for entry in reversed(history.chronicle(100))]
        assert [sample.time // MINUTE for sample in history.samples()] == [minute for minute, _ in entries]
    return entries


def test_samples_and_headlines_come_back_typed(path):
    game = Game.new(1)
    game.advance(HOUR)
    headline = message("key", who="'); DROP TABLE sample; --", gain=Amount(Decimal("1e400")), count=3)
    with contextlib.closing(History(path, game)) as history:
        history.sample(game)
        history.tell(game.now, [Told(headline)])
    with contextlib.closing(History(path, game)) as history:
        assert history.samples() == [(HOUR, game.readings())]
        assert history.chronicle(10) == [(HOUR, "told", headline)]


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
    assert taken == [time for time in range(0, target + 1, MINUTE) if sampling.is_kept(time, target)]
    assert len(taken) < 1500


def test_old_samples_are_thinned_out(path):
    with contextlib.closing(record(path, 8 * 60)) as history:
        times = [sample.time for sample in history.samples()]
    assert times == [time for time in range(MINUTE, 8 * HOUR + 1, MINUTE) if sampling.is_kept(time, 8 * HOUR)]
    assert times[:2] == [10 * MINUTE, 20 * MINUTE]

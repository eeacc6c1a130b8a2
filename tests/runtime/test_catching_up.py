"""Long gaps: played in slices, and doubted past 400 days."""

import threading

import pytest

from fangcun import Game, Pat, Refused
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.runtime.clock import LONGEST_TRUSTED_GAP, PendingTime
from fangcun.runtime.game_loop import SLICE_MS
from fangcun.runtime.pace import WINDOW_MS, Pace
from fangcun.runtime.runtime import Runtime
from fangcun.storage.save import Save, read
from tests.playing import digest
from tests.saves import MORNING, digest_after, played

GAP = 6 * HOUR
YEARS = 1000 * DAY


@pytest.fixture
def gap():
    return GAP


@pytest.fixture
def midway(folder, listener, clock, monkeypatch, gap):
    """A runtime held after its third slice of a catch-up, until `midway.go_on` is set."""
    advance, held = Game.advance, threading.Event()

    def slowly(game, ms):
        clock.steady += SLICE_MS // 2
        return advance(game, ms)

    def watch(game, events):
        runtime.progress.append(runtime.status.progress)
        if len(runtime.progress) == 3:
            held.set()
            runtime.go_on.wait(60)

    clock.wall += gap
    runtime = Runtime(folder, listener, clock)
    runtime.progress, runtime.go_on, listener.on_update = [], threading.Event(), watch
    monkeypatch.setattr(Game, "advance", slowly)
    monkeypatch.setattr(clock, "both", lambda: (clock.wall, 0))  # so that the gap does not grow meanwhile
    runtime.start()
    assert held.wait(60)
    yield runtime
    runtime.go_on.set()
    runtime.stop()


def test_a_catch_up_reports_rising_progress_and_then_none(midway):
    midway.go_on.set()
    assert midway.call(digest).result() == digest_after(GAP)
    shown = [each for each in midway.progress if each]
    assert len(shown) > 10
    assert shown == sorted(set(shown))
    assert {each.total_ms for each in shown} == {GAP}
    assert midway.progress[-1] is None
    assert midway.absence.ms == GAP


def test_a_catch_up_can_be_quit_and_resumed(midway, launch, folder):
    waiting = midway.apply(Pat())
    midway._worker._work.put(lambda _: midway.stop())
    midway.go_on.set()
    assert waiting.exception(60).reason.key == "runtime.stopped"
    midway.stop()
    game, saved_at = read(folder.save)[:2]
    assert 0 < saved_at - MORNING == game.now - played().now < GAP
    runtime = launch()
    assert runtime.call(digest).result() == digest_after(GAP)
    assert runtime.absence.ms == GAP


def test_a_command_waits_for_the_catch_up_but_an_export_does_not(midway):
    pat, snapshot = midway.apply(Pat()), midway.snapshot()
    midway.go_on.set()
    assert MORNING < snapshot.result(60).saved_at < MORNING + GAP
    pat.result(60)
    expected = played()
    expected.advance(GAP)
    expected.apply(Pat())
    assert midway.call(digest).result() == digest(expected)


@pytest.fixture
def long_wait(monkeypatch):
    """The few hours of `midway` count as a long catch-up."""
    monkeypatch.setattr("fangcun.runtime.game_loop.DAY", 0)
    monkeypatch.setattr("fangcun.runtime.game_loop.SHORT_WAIT_MS", 0)


def test_a_players_command_is_refused_with_the_wait_while_the_end_is_far_and_changes_nothing(
    midway, long_wait
):
    pat, seen = midway.apply(Pat(), waits="briefly"), midway.call(lambda game: game.now, waits="briefly")
    midway.go_on.set()
    reason = pat.exception(60).reason
    assert (reason.key, reason.args["wait"]) == ("runtime.catching_up", midway.progress[2].rough_wait)
    assert seen.result(60) == played().now + midway.progress[2].played_ms
    assert midway.call(digest).result() == digest_after(GAP)


def test_a_players_command_waits_while_the_end_is_near(midway):
    pat = midway.apply(Pat(), waits="briefly")
    midway.go_on.set()
    assert pat.result(60)
    assert midway.absence.ms == GAP


def test_there_is_something_to_tell_during_a_catch_up_only_and_telling_changes_nothing(midway):
    during = midway.call(lambda _: midway.take_tiding(), waits=False)
    midway.go_on.set()
    assert during.result(60).day == 1
    assert midway.call(lambda _: midway.take_tiding()).result() is None
    assert midway.call(digest).result() == digest_after(GAP)


@pytest.mark.parametrize(("gap", "step"), [(DAY, 10 * MINUTE), (20 * DAY, HOUR), (100 * DAY, 6 * HOUR)])
def test_a_chart_in_the_midst_of_a_catch_up_takes_the_step_at_which_it_is_being_sampled(midway, step):
    reader = midway.read_history(waits=False)
    midway._worker._work.put(lambda _: midway.stop())
    midway.go_on.set()
    period = reader.result(60).period(7 * DAY)
    assert (period.step, period.catching_up) == (step, True)


def test_a_restart_is_safe_only_once_it_has_caught_up_and_while_no_question_waits(midway, clock, folder):
    during = midway.save_for_restart()
    midway.go_on.set()
    assert not during.result(60)
    midway.apply(Pat()).result(60)
    assert midway.save_for_restart().result(60)
    assert digest(read(folder.save).game) == midway.call(digest).result(60)
    clock.wall += YEARS
    assert not midway.save_for_restart().result(60)


def test_the_wait_follows_the_latest_pace():
    pace = Pace(0, 0)
    pace.mark(SECOND, DAY)
    assert pace.wait_for(100 * DAY) == 100 * SECOND
    for day in range(1, WINDOW_MS // SECOND):
        pace.mark(SECOND + 3 * SECOND * day, DAY + DAY * day)
    assert pace.wait_for(100 * DAY) == 300 * SECOND


def test_a_waiting_command_never_reaches_a_sect_imported_meanwhile(midway, clock):
    other = played(8)
    expected = digest(other)
    pat, replaced = midway.apply(Pat()), midway.replace(Save(other, clock.wall))
    midway.go_on.set()
    replaced.result(60)
    assert isinstance(pat.exception(60), Refused)
    assert midway.call(digest).result() == expected


def test_the_chronicle_dates_what_happened_while_away_to_the_millisecond(launch, clock):
    game, expected = played(), []
    end = game.now + 2 * DAY
    while game.now < end:
        events = game.advance(min([*game.state.world.timers.values(), end]) - game.now)
        expected += [(game.now, event.headline()) for event in events if event.headline()]
    clock.wall += 2 * DAY
    entries = list(launch().read_history().result().entries())
    assert [(entry.time, entry.headline) for entry in reversed(entries)] == expected
    assert any(time % MINUTE for time, _ in expected)


def doubted(runtime):
    return runtime.call(lambda _: runtime.status.doubted_ms).result()


def test_four_hundred_days_are_believed_and_a_moment_more_is_not(clock):
    assert PendingTime(clock, clock.wall - 400 * DAY).owed == LONGEST_TRUSTED_GAP
    assert PendingTime(clock, clock.wall - 400 * DAY - 1).owed == 0


@pytest.mark.parametrize("running", [False, True], ids=["closed", "running"])
def test_a_doubted_gap_waits_for_its_answer_while_play_goes_on(launch, clock, listener, running):
    runtime = launch() if running else None
    clock.wall += YEARS
    runtime = runtime or launch()
    assert doubted(runtime) == YEARS
    clock.run(MINUTE)
    assert runtime.call(digest).result() == digest_after(MINUTE)
    assert runtime.apply(Pat()).result() != []
    runtime.stop()
    assert [problem.key for problem in listener.troubles] == ["standing.gap"]
    assert doubted(launch()) == YEARS


@pytest.mark.parametrize(("right", "paid"), [(True, GAP + MINUTE), (False, MINUTE)])
def test_the_answer_pays_the_gap_or_skips_it(launch, clock, folder, monkeypatch, right, paid):
    monkeypatch.setattr("fangcun.runtime.clock.LONGEST_TRUSTED_GAP", HOUR)
    clock.wall += GAP
    runtime = launch()
    clock.run(MINUTE)
    runtime.answer("gap", yes=right).result()
    assert (runtime.call(digest).result(), doubted(runtime)) == (digest_after(paid), None)
    runtime.stop()
    assert read(folder.save).saved_at == clock.wall


def test_correcting_the_clock_withdraws_the_question_and_pays_the_true_time(launch, clock):
    clock.wall += GAP + YEARS
    runtime = launch()
    clock.run(MINUTE)
    assert doubted(runtime) == GAP + YEARS
    clock.wall -= YEARS
    assert (runtime.call(digest).result(), doubted(runtime)) == (digest_after(GAP + MINUTE), None)

"""Runs repeating jobs under APScheduler, set up to cope with sleep, clock changes and odd time zones."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime

from fangcun.runtime.scheduler_import import stand_ins

with stand_ins():
    from apscheduler.executors.debug import DebugExecutor
    from apscheduler.schedulers.background import BackgroundScheduler
    from apscheduler.triggers.interval import IntervalTrigger


class _SkippingTrigger(IntervalTrigger):  # type: ignore[misc]
    """Skips missed runs. APScheduler would list each one before merging them, which is slow after a sleep."""

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        due: datetime = super().get_next_fire_time(previous_fire_time, now)
        return due if due > now else now + self.interval


class Schedule:
    """Jobs run on the scheduler's own thread, so they must only queue work for another."""

    def __init__(self) -> None:
        # It would write two lines to the log for every tick.
        logging.getLogger("apscheduler").setLevel(logging.WARNING)
        self._jobs: dict[str, tuple[float, Callable[[], None]]] = {}
        self._scheduler = BackgroundScheduler(
            # Looking up the local zone crashes on a POSIX setting such as TZ=CST-8.
            timezone=UTC,
            # Despite its name, this is simply the executor with no thread pool to wake.
            executors={"default": DebugExecutor()},
            # A run that is late after sleep still happens.
            job_defaults={"misfire_grace_time": None},
        )
        self._scheduler.start()

    def every(self, name: str, seconds: float, job: Callable[[], None]) -> None:
        """Add a job, or replace the one of that name."""
        self._jobs[name] = seconds, job
        trigger = _SkippingTrigger(seconds=seconds, timezone=UTC)
        self._scheduler.add_job(job, trigger, id=name, name=name, replace_existing=True)

    def restart(self) -> None:
        """Count every interval again from now.

        Otherwise, after the clock is set back, no job would run until it reached the old time.
        """
        for name, (seconds, job) in list(self._jobs.items()):
            self.every(name, seconds, job)

    def stop(self) -> None:
        self._scheduler.shutdown()

"""Real time, and how much of it the game has yet to play."""

import time

from fangcun.kernel.clock import DAY
from fangcun.storage.save import ClockError

LONGEST_TRUSTED_GAP = 400 * DAY
_DRIFT_MS = 1000
_NO_ERROR = ClockError()


class Clock:
    """The system's clocks. Tests put their own in its place."""

    def wall_ms(self) -> int:
        """Milliseconds since 1970.

        This clock can be set, but it is the only one that counts time asleep or closed.
        """
        return time.time_ns() // 1_000_000

    def steady_ms(self) -> int:
        """The monotonic clock. It never goes back, but stops during sleep on Linux and macOS."""
        return time.monotonic_ns() // 1_000_000

    def both(self) -> tuple[int, int]:
        """The wall clock and the steady one, at one moment."""
        return self.wall_ms(), self.steady_ms()


class PendingTime:
    """The time between where the game stands and now, whatever is done to the wall clock.

    Time on the steady clock always counts. When the wall clock jumps back, the game remembers by how much,
    so that the jump forward which corrects it is not taken for time away.
    """

    def __init__(self, clock: Clock, reached: int, error: ClockError = _NO_ERROR) -> None:
        self._clock = clock
        self._wall, self._steady = clock.both()
        self.owed = 0
        """The milliseconds that have passed and that the game has not played yet."""
        self.behind = error.behind
        """How far the wall clock is behind the time that the sect has lived to. Negative if it is ahead."""
        self.doubted = error.doubted or None
        """A jump ahead that is too long to believe.

        It is added to `owed` only if the player confirms the clock.
        """
        self._set_back = min(error.set_back, max(0, error.behind))
        self._jump(self._wall - reached)

    @property
    def wall(self) -> int:
        """The wall clock at the last `accrue`."""
        return self._wall

    @property
    def reached(self) -> int:
        """The wall time up to which the game has been played."""
        return max(0, self._wall - self.owed)

    @property
    def error(self) -> ClockError:
        before_1970 = min(0, self._wall - self.owed)
        return ClockError(self.behind + before_1970, self.doubted or 0, self._set_back)

    @property
    def date(self) -> int:
        """`reached`, corrected for a clock known to be wrong."""
        return self.error.date_of(self.reached)

    def accrue(self) -> None:
        """Read the clocks, and add the time since the last call to `owed`."""
        wall, steady = self._clock.both()
        by_wall, by_steady = wall - self._wall, steady - self._steady
        self._wall, self._steady = wall, steady
        if by_wall >= 0 and abs(by_wall - by_steady) <= _DRIFT_MS:
            self.owed += by_wall
        else:
            self._jump(by_wall - by_steady)
            self.owed += by_steady

    def answer(self, *, right: bool) -> None:
        """Play the doubted gap if the clock is `right`, or else skip it.

        A skipped gap is remembered, in case the clock is corrected later.
        """
        if right and self.doubted:
            self.owed += self.doubted
            self.behind += self.doubted
        self.doubted = None

    def trust_clock(self) -> None:
        """Keep the extra time that a clock set ahead gave, instead of taking it out of later absences."""
        self.behind, self._set_back = min(0, self.behind), 0

    def _jump(self, by: int) -> None:
        """Account for the wall clock moving without the steady one: time closed or asleep, or the clock being
        set.
        """
        if 0 <= by <= LONGEST_TRUSTED_GAP and (self.behind <= 0 or 2 * by < self.behind):
            # This jump is too short to be the correction of the whole error, so it counts as real time,
            # except for any part that undoes the latest jump back.
            undone = min(by, self._set_back) if 2 * by >= self._set_back else 0
            self.owed += by - undone
            self.behind -= undone
            self._set_back -= undone
            return
        ahead = by - self.behind
        if ahead > LONGEST_TRUSTED_GAP:
            skipped = max(0, -self.behind) - (self.doubted or 0)
            self.behind, self.doubted = -ahead, max(0, ahead - skipped) or None
        else:
            paid = max(ahead, -self.owed)  # a clock set back also cancels time that is not yet played
            self.owed += paid
            self.behind, self.doubted = paid - ahead, None
        self._set_back = max(0, min(-by, self.behind))

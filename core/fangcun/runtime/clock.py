"""Real time, and how much of it the game has yet to play."""

import time

from fangcun.kernel.clock import DAY

LONGEST_TRUSTED_GAP = 400 * DAY
_DRIFT_MS = 1000


class Clock:
    """The system's clocks. Tests put their own in its place."""

    def wall_ms(self) -> int:
        """Since 1970. It can be set, but only it counts time asleep or closed."""
        return time.time_ns() // 1_000_000

    def steady_ms(self) -> int:
        """Never goes back, but stops during sleep on Linux and macOS."""
        return time.monotonic_ns() // 1_000_000

    def both(self) -> tuple[int, int]:
        """The wall clock and the steady one, at one moment."""
        return self.wall_ms(), self.steady_ms()


class Arrears:
    """The time between where the game stands and now. A clock set back neither adds to it nor takes any."""

    def __init__(self, clock: Clock, reached: int) -> None:
        self._clock = clock
        self._wall, self._steady = clock.both()
        self.owed = 0
        self.doubted: int | None = None
        """A gap too long to believe. It is no part of `owed` until the player vouches for the clock."""
        self._add(max(0, self._wall - reached))

    @property
    def reached(self) -> int:
        """The wall time at which the game stands."""
        return max(0, self._wall - self.owed - (self.doubted or 0))

    def accrue(self) -> None:
        wall, steady = self._clock.both()
        by_wall, by_steady = wall - self._wall, steady - self._steady
        self._wall, self._steady = wall, steady
        set_back = by_wall < max(0, by_steady - _DRIFT_MS)
        if set_back and self.doubted is not None:  # the clock is being corrected, and the gap with it
            gap, self.doubted = self.doubted + by_wall - by_steady, None
            self._add(max(0, gap))
        self._add(by_steady if set_back else by_wall)

    def answer(self, *, right: bool) -> None:
        """Pay the doubted gap, or drop it."""
        if right:
            self.owed += self.doubted or 0
        self.doubted = None

    def _add(self, gap: int) -> None:
        if gap > LONGEST_TRUSTED_GAP:
            self.doubted = (self.doubted or 0) + gap
        else:
            self.owed += gap

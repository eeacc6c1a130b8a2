"""How quickly a catch-up is going on this computer, and so how long the rest will take."""

from collections import deque

from fangcun.kernel.clock import SECOND

WINDOW_MS = 20 * SECOND
"""Only this much of the latest real time counts, since a sect's days grow dearer or cheaper as it changes."""


class Pace:
    def __init__(self, steady_ms: int, game_ms: int) -> None:
        self._marks = deque([(steady_ms, game_ms)])

    def mark(self, steady_ms: int, game_ms: int) -> None:
        """Note that the game had got to `game_ms` at this reading of the monotonic clock."""
        self._marks.append((steady_ms, game_ms))
        while len(self._marks) > 2 and steady_ms - self._marks[0][0] > WINDOW_MS:
            self._marks.popleft()

    def wait_for(self, owed_ms: int) -> int:
        """The real milliseconds that it will take to play `owed_ms`."""
        (began, began_at), (now, now_at) = self._marks[0], self._marks[-1]
        return owed_ms * (now - began) // max(1, now_at - began_at)

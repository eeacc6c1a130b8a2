"""The queue of all the game's timers. Timers that are due at the same time run in the order of their keys."""

import heapq


class Agenda:
    """Keeps the saved table of timers in order of time. A key is `kind` or `kind:subject`."""

    def __init__(self, timers: dict[str, int]) -> None:
        self._timers = timers
        self._rebuild()

    def set(self, key: str, due: int | None) -> None:
        """Start or move a timer; None cancels it."""
        if due is None:
            self._timers.pop(key, None)
        elif self._timers.get(key) != due:
            self._timers[key] = due
            heapq.heappush(self._heap, (due, key))
            if len(self._heap) > 64 + 8 * len(self._timers):
                self._rebuild()

    def due(self, key: str) -> int | None:
        return self._timers.get(key)

    def soonest(self, until: int) -> int:
        """The earliest time at which a timer could be due, or `until` if that is sooner."""
        return min(self._heap[0][0], until) if self._heap else until

    def pop(self, until: int) -> tuple[int, str] | None:
        """Take the next timer that is due by `until`."""
        heap = self._heap
        while heap and heap[0][0] <= until:
            due, key = heapq.heappop(heap)
            if self._timers.get(key) == due:  # otherwise it was moved or cancelled
                del self._timers[key]
                return due, key
        return None

    def _rebuild(self) -> None:
        self._heap = sorted((due, key) for key, due in self._timers.items())

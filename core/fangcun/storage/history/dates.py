"""Maps game time to dates.

It adds an anchor whenever the wall clock or the time zone shifts against game time.
"""

import bisect
import time
from collections.abc import Sequence

from fangcun.game.calendar import BEFORE_FOUNDING, KNOWN_MS, Anchor, Calendar
from fangcun.kernel.clock import DAY, SECOND

_DRIFT = 5 * SECOND
"""A smaller change of the clock is only its ordinary correction."""


class Dates:
    """The anchors of a sect that is played from game time `start`."""

    def __init__(self, start: int) -> None:
        self._start = start
        self._followed_to = BEFORE_FOUNDING
        self.anchors: list[Anchor] = []

    @property
    def calendar(self) -> Calendar:
        return Calendar(tuple(self.anchors)) if self.anchors else Calendar()

    def set_wall_time(self, now: int, wall_ms: int) -> None:
        """Record that game time `now` is the wall time `wall_ms`.

        The first call also dates all earlier game time.
        """
        offset = wall_ms - now
        if not self.anchors:
            self.anchors.append(Anchor(BEFORE_FOUNDING, offset, _zone_at(offset)))
        self.follow_zone(now)
        if abs(offset - self.anchors[-1].offset) > _DRIFT:
            self._add(Anchor(now, offset, _zone_at(wall_ms)))

    def follow_zone(self, now: int) -> None:
        """Note each change of zone up to `now`, such as summer time beginning while the player was away."""
        while self.anchors and self._followed_to < now:
            _, offset, zone = self.anchors[-1]
            # A zone changes at most once a day, and never outside the known times.
            end = max(self._followed_to, KNOWN_MS[0] - offset) + DAY
            span = range(self._followed_to + 1, (min(now, end) if end + offset < KNOWN_MS[1] else now) + 1)
            if _zone_at(span[-1] + offset) == zone:
                self._followed_to = span[-1]
                continue
            changed = span[bisect.bisect_left(span, True, key=lambda at: _zone_at(at + offset) != zone)]
            self._add(Anchor(changed - 1, offset, _zone_at(changed + offset)))
            self._followed_to = changed

    def go_on_from(self, recorded: Sequence[Anchor]) -> None:
        """Date the time up to `start` by the anchors that the record holds, if it holds any."""
        if not recorded:
            return
        own, self.anchors = self.anchors, list(recorded)
        if not own:
            self._followed_to = self._start
            return
        first, last = Calendar(tuple(own)).anchor_for(self._start + 1), recorded[-1]
        if abs(first.offset - last.offset) > _DRIFT or first.zone != last.zone:
            self._add(first._replace(time=self._start))
        for anchor in own:
            if anchor.time > self._start:
                self._add(anchor)

    def _add(self, anchor: Anchor) -> None:
        while self.anchors and self.anchors[-1].time >= anchor.time:
            self.anchors.pop()
        self.anchors.append(anchor)


def _zone_at(wall_ms: int) -> int:
    return time.localtime(min(max(wall_ms, KNOWN_MS[0]), KNOWN_MS[1]) // SECOND).tm_gmtoff * SECOND

"""Turns game time into the local date and the day of the sect, as they were when that time was lived."""

import bisect
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from fangcun.kernel.clock import DAY, SECOND

KNOWN_MS = (2 * DAY, 32_000_000_000 * SECOND)
"""The range of wall times for which every operating system can look up the time zone."""
BEFORE_FOUNDING = -1

_EPOCH = datetime(1970, 1, 1)


class Anchor(NamedTuple):
    """How game time maps to the player's clock, until the next anchor."""

    time: int
    """The anchor applies to game times later than this one."""
    offset: int
    """Wall time (milliseconds since 1970, UTC) minus game time."""
    zone: int
    """Local time minus UTC, in milliseconds."""

    def local(self, time: int) -> datetime:
        wall = min(max(time + self.offset, KNOWN_MS[0]), KNOWN_MS[1])
        return _EPOCH + timedelta(milliseconds=wall + self.zone)

    def game_time(self, local: datetime) -> int:
        return (local - _EPOCH) // timedelta(milliseconds=1) - self.zone - self.offset


@dataclass(frozen=True)
class Calendar:
    anchors: tuple[Anchor, ...] = (Anchor(BEFORE_FOUNDING, KNOWN_MS[0], 0),)
    """Oldest first, and at least one. By default the sect was founded at midnight."""

    def anchor_for(self, time: int) -> Anchor:
        after = bisect.bisect_left(self.anchors, time, key=lambda anchor: anchor.time)
        return self.anchors[max(0, after - 1)]

    def local(self, time: int) -> datetime:
        return self.anchor_for(time).local(time)

    def sect_day(self, time: int) -> int:
        """1 on the date of the founding, and one more at each local midnight.

        A change of the clock moves the midnights, but the whole days that it jumps are not counted.
        """
        founding, anchor = self.anchor_for(0), self.anchor_for(time)
        at_founding = founding.offset + founding.zone
        moved = (anchor.offset + anchor.zone - at_founding + DAY // 2) % DAY - DAY // 2
        return max(1, (time + at_founding % DAY + moved) // DAY + 1)

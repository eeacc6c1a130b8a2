"""Steps a stage at each tick, and paints what has changed straight into the window's buffer.

That is far cheaper than having Qt repaint every widget at those places. Code that has slept for a tick runs
many times slower than code in a loop, so the pictures for about a second are made together.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from fangcun_desktop.bridge.stage import TICK_MS
from fangcun_desktop.windows.sprites.buffer import Buffer
from fangcun_desktop.windows.sprites.painting import Label, Painting
from fangcun_desktop.windows.sprites.patches import Patch, patch_of
from fangcun_desktop.windows.sprites.player import Player
from fangcun_desktop.windows.sprites.timing import next_text_at, text_at

CLOCK_SLACK_MS = 150
"""A stage's delay on its way here varies. The clock is reset only beyond this, so that no loop stutters."""
TIMER_SLACK_MS = 20
"""The timer is left to repeat while it is this near to the ticks."""
MOST_AHEAD = 12
"""In ticks. After each change of stage it works up to this, since another change may be close behind."""


class _Change(NamedTuple):
    at: float
    region: QRegion
    pictures: list[tuple[QPointF, QPixmap]]


class Ticker:
    """`widget` must fill its window. `on_travel` is called at each tick while a rimmed sprite travels."""

    def __init__(self, widget: QWidget, painting: Painting, on_travel: Callable[[], None]) -> None:
        self.painting = painting
        self.buffer: Buffer | None = None
        """None unless Qt has painted the widget since it was shown or resized."""
        self._widget, self._on_travel = widget, on_travel
        self._ratio = 0.0
        self._looping: dict[Player, Patch] = {}
        self._ticking: dict[Label, Patch] = {}
        self._travelling: list[Player] = []
        self._reshaping = False
        """Whether a traveller has a rim, which the window's shape must follow."""
        self._next_text = 0.0
        self._ahead: deque[_Change] = deque()
        self._reach, self._shown_at = 1, 0.0
        self._epoch = 0.0
        """When the page's clock read zero, on the monotonic clock in milliseconds."""
        self._beating = False
        """Whether the timer is repeating at each tick."""
        self.timer = QTimer(widget, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._step)

    @property
    def now(self) -> float:
        return _nearest_tick(self._clock())

    def set_clock(self, now: float) -> None:
        if abs(self._clock() - now) > CLOCK_SLACK_MS:
            self._epoch = 1000 * time.monotonic() - now

    def rewind(self) -> None:
        """Put the players and labels back to what is on the screen. Call it before touching any of them."""
        if self._ahead:
            self._ahead.clear()
            for player in self._looping:
                player.turn(self._shown_at)
            for player in self._travelling:
                player.travel(self._shown_at)
            self._write(self._shown_at)
        self._reach = 1

    def lay_out(self, painting: Painting) -> None:
        """Play this from now on. A patch lasts for as long as the same things are in it."""
        ratio = self._widget.devicePixelRatio()
        if painting is self.painting and ratio == self._ratio:
            return
        before = self._looping if ratio == self._ratio else {}
        self.painting, self._ratio, self._looping = painting, ratio, {}
        self._travelling = [player for player in painting.players if player.sprite.path]
        self._reshaping = any(player.clip.rims for player in self._travelling)
        staying = painting._replace(players=tuple(each for each in painting.players if not each.sprite.path))
        for player in (each for each in staying.players if each.loops and not each.stir.isEmpty()):
            there = staying.within(player.stir)
            lasts = player in before and before[player].painting == there
            self._looping[player] = before[player] if lasts else patch_of(player, there, ratio)
        self._ticking = {
            label: Patch(label.stir, staying.within(label.stir), ratio) for label in staying.texts
        }

    def tick(self) -> None:
        """Bring everything up to date, and keep it so."""
        self.rewind()
        self._next_text = 0
        self._step()

    def stop(self) -> None:
        self._beating = False
        self.timer.stop()

    def _clock(self) -> float:
        return 1000 * time.monotonic() - self._epoch

    def _step(self) -> None:
        clock = self._clock()
        now = _nearest_tick(clock)
        if not self._ahead or self._ahead[0].at != now:
            self._work_ahead(now)
        self._shown_at, changed, pictures = self._ahead.popleft()
        if self._reshaping:
            self._on_travel()
        if pictures and self.buffer:
            self.buffer.replace(changed, pictures)
        elif pictures:
            self._widget.update(changed)
        self._sleep(clock, now)

    def _work_ahead(self, now: float) -> None:
        if self._ahead:  # a tick was missed
            self.rewind()
        # A traveller whom the window's shape follows must not run ahead.
        ticks = self._reach if self._looping and not self._reshaping else 1
        self._ahead.extend(self._change_at(now + tick * TICK_MS) for tick in range(ticks))
        self._reach = min(4 * self._reach, MOST_AHEAD)

    def _change_at(self, now: float) -> _Change:
        patches = [patch for player, patch in self._looping.items() if player.turn(now)]
        if now >= self._next_text:
            patches += self._write(now)
        # Travellers come last, and at every tick, since no other patch holds them.
        trails = [player.travel(now) for player in self._travelling]
        patches += [Patch(each, self.painting.within(each), self._ratio) for each in trails if each.isValid()]
        changed = QRegion()
        for patch in patches:
            changed += patch.area
        return _Change(now, changed, [(each.corner, each.picture()) for each in patches])

    def _write(self, now: float) -> list[Patch]:
        changed = []
        for label, patch in self._ticking.items():
            if (text := text_at(label.caption, now)) != label.text:
                label.text = text
                changed.append(patch)
        changes = (next_text_at(label.caption, now) for label in self._ticking)
        self._next_text = min(filter(None, changes), default=math.inf)
        return changed

    def _sleep(self, clock: float, now: float) -> None:
        moving = self._looping or self._travelling
        if moving and self._beating and abs(now - clock) <= TIMER_SLACK_MS:
            return
        wait = (now if moving else self._next_text) + TICK_MS - clock
        if wait == math.inf or not self._widget.isVisible():
            self.stop()
        else:
            self._beating = abs(wait - TICK_MS) <= TIMER_SLACK_MS / 2
            self.timer.start(TICK_MS if self._beating else min(max(0, round(wait)), 60_000))


def _nearest_tick(clock: float) -> float:
    """So that a timer that is a little late skips no frame."""
    return round(clock / TICK_MS) * TICK_MS

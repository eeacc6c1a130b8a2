"""What a roamer is doing from moment to moment. Imports no Qt: it is told the time, in seconds."""

import math
from collections.abc import Callable, Sequence

from fangcun_desktop.roaming.ledges import Ledge, Point
from fangcun_desktop.roaming.routes import WAVE_S, Leg, Routes, ledge_under, nearest_footing, stay

PATIENCE_S = 0.6
"""How long the pointer may linger before it steps away: long enough to pick it up."""


class Wanderer:
    """`survey` gives the ledges as they are now, and is called only when a route is planned.

    `trace` gives the place some seconds into a flight.
    """

    def __init__(
        self,
        at: Point,
        routes: Routes,
        survey: Callable[[], Sequence[Ledge]],
        trace: Callable[[Leg, float], Point] = Leg.place_after,
    ) -> None:
        self.place, self.routes = at, routes
        self.leg = stay("stand", at, 0)
        self.faces_left = False
        self.homeward = False
        self.is_home = False
        self.perch: int | None = None
        """The window that it stands on, or is on its way to."""
        self._survey, self._trace = survey, trace
        self._since = 0.0
        self._rest: list[Leg] = []
        self._bothered_since: float | None = None
        self._shying = False

    @property
    def is_at_ease(self) -> bool:
        """Whether it would step away from the pointer. One that is already doing so goes on."""
        return self.leg.act in ("stand", "sit", "pastime") or (self.leg.act == "walk" and not self._shying)

    def advance(self, now: float, pointer: Point | None = None) -> None:
        trace = self._trace if self.leg.act == "fly" else Leg.place_after
        self.place = trace(self.leg, now - self._since)
        if now - self._since >= self.leg.seconds:
            if self._rest:
                self._follow(self._rest, now)
            elif self.homeward:
                self.is_home = True
            else:
                ledges = self._survey()
                self._plan(self.routes.onward(self.place, ledges), ledges, now)
        self._mind(pointer, now)

    def check_footing(self, now: float) -> None:
        """The desktop has changed: plan afresh if the route no longer ends on a ledge."""
        if self.homeward or self.leg.seconds == math.inf:
            return
        ledges = self._survey()
        if not ledge_under((self._rest or [self.leg])[-1].end, ledges):
            self._plan(self.routes.onward(self.place, ledges), ledges, now)

    def set_out(self, now: float) -> None:
        ledges = self._survey()
        self._plan(self.routes.setting_out(self.place, ledges), ledges, now)

    def go_home(self, island: Point, now: float) -> None:
        self.homeward, self.perch = True, None
        self._follow(self.routes.home(self.place, island), now)

    def hold(self, at: Point, now: float) -> None:
        """It hangs from the pointer until `let_go`."""
        self.place, self.homeward, self.perch = at, False, None
        self._follow([stay("dangle", at, math.inf)], now)

    def let_go(self, now: float) -> None:
        """Give up the route. The next `advance` plans one from here."""
        self.homeward = False
        self._follow([stay("stand", self.place, 0)], now)

    def greet(self, now: float) -> None:
        if self.leg.act not in ("fly", "dangle"):
            self._follow([stay("wave", self.place, WAVE_S)], now)

    def settle(self, floors: Sequence[Ledge], now: float) -> None:
        """Be on the nearest floor at once, with no journey."""
        self.place, self.perch = nearest_footing(self.place, floors), None
        self.let_go(now)

    def _mind(self, pointer: Point | None, now: float) -> None:
        if not (pointer and self.is_at_ease and self.routes.is_in_the_way(self.place, pointer)):
            self._bothered_since = None
        elif self._bothered_since is None:
            self._bothered_since = now
        elif now - self._bothered_since >= PATIENCE_S:
            self._bothered_since, ledges = None, self._survey()
            if legs := self.routes.away_from(pointer, self.place, ledges):
                self._plan(legs, ledges, now)
                self._shying = True

    def _plan(self, legs: list[Leg], ledges: Sequence[Ledge], now: float) -> None:
        ledge = ledge_under(legs[-1].end, ledges)
        self.perch, self._shying = ledge.window if ledge else None, False
        self._follow(legs, now)

    def _follow(self, legs: list[Leg], now: float) -> None:
        (self.leg, *self._rest), self._since = legs, now
        if self.leg.end.x != self.leg.start.x:
            self.faces_left = self.leg.end.x < self.leg.start.x

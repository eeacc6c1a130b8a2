"""Plans where a roamer goes next, as a list of legs. Imports no Qt, and reads no clock."""

import math
from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from fangcun_desktop.roaming.ledges import HALF_WIDTH, HEIGHT, Ledge, Point

Act = Literal["stand", "sit", "pastime", "walk", "fly", "dangle", "land", "startled", "wave"]

FLIGHT_SPEED = 260
"""In pixels a second. This and the other lengths are for a scale of 1."""
GRAVITY = 1400
SCRAMBLE = 40
"""One who is let go with their feet this far under a ledge still gets onto it."""
LONGEST_FLIGHT_S = 6
LONGEST_STROLL = 260
SHY_DISTANCE = 16
"""A pointer this near the figure is in its way."""
STEP_AWAY = 110
HURRY = 2.5
"""How much faster than a walk it steps away."""
REST_S = (8, 24)
REACTION_S, WAVE_S = 0.7, 2
FLIGHT_CHANCE, STROLL_CHANCE = 0.25, 0.55


class Leg(NamedTuple):
    act: Act
    start: Point
    end: Point
    seconds: float

    def place_after(self, seconds: float) -> Point:
        if seconds >= self.seconds:
            return self.end
        share, arc = seconds / self.seconds, 0.0
        across, down = self.end.x - self.start.x, self.end.y - self.start.y
        if self.act == "dangle":
            share *= share
        elif self.act == "fly":
            share = share * share * (3 - 2 * share)
            arc = min(30, abs(across) / 8) * 4 * share * (1 - share)
        return Point(self.start.x + across * share, self.start.y + down * share - arc)


def stay(act: Act, at: Point, seconds: float = REACTION_S) -> Leg:
    return Leg(act, at, at, seconds)


def ledge_under(at: Point, ledges: Sequence[Ledge]) -> Ledge | None:
    return next((ledge for ledge in ledges if ledge.holds(at)), None)


def nearest_footing(at: Point, ledges: Sequence[Ledge]) -> Point:
    return min((ledge.nearest_to(at.x) for ledge in ledges), key=lambda point: math.dist(at, point))


class Routes:
    """`pace` is the speed of a walk in pixels a second, at a scale of 1."""

    def __init__(self, chance: Random, scale: float, pace: float) -> None:
        self.chance, self.scale, self.pace = chance, scale, pace

    def onward(self, at: Point, ledges: Sequence[Ledge]) -> list[Leg]:
        """Down to a ledge if it is on none. Otherwise a flight, a stroll or neither, and then a rest."""
        here = ledge_under(at, ledges)
        if here is None:
            return self._down(at, ledges)
        others, roll = [ledge for ledge in ledges if ledge != here], self.chance.random()
        legs = []
        if others and roll < FLIGHT_CHANCE:
            here = self.chance.choice(others)
            legs = self._hop(at, Point(self.chance.uniform(here.left, here.right), here.y))
        elif roll < FLIGHT_CHANCE + STROLL_CHANCE:
            reach = LONGEST_STROLL * self.scale
            x = self.chance.uniform(max(here.left, at.x - reach), min(here.right, at.x + reach))
            legs = [self._walk(at, Point(x, here.y))]
        # Legs that hung from a floor would be off the screen, or over the taskbar's buttons.
        rests: list[Act] = (
            ["pastime", "pastime", "stand"] if here.window is None else ["sit", "sit", "pastime"]
        )
        rest = stay(self.chance.choice(rests), legs[-1].end if legs else at, self.chance.uniform(*REST_S))
        return [*legs, rest]

    def setting_out(self, island: Point, ledges: Sequence[Ledge]) -> list[Leg]:
        end = nearest_footing(island, ledges)
        return [*self._hop(island, end), stay("wave", end, WAVE_S)]

    def home(self, at: Point, island: Point) -> list[Leg]:
        return [self._flight(at, island)]

    def is_in_the_way(self, at: Point, pointer: Point) -> bool:
        near = SHY_DISTANCE * self.scale
        return (
            abs(pointer.x - at.x) < HALF_WIDTH * self.scale + near
            and at.y - HEIGHT * self.scale - near < pointer.y < at.y + near
        )

    def away_from(self, pointer: Point, at: Point, ledges: Sequence[Ledge]) -> list[Leg]:
        """Along the ledge if it has room on the far side, or else by sword. Nothing if there is nowhere."""
        step = STEP_AWAY * self.scale
        onward = math.copysign(step, at.x - pointer.x)
        here = ledge_under(at, ledges)
        if here and not self.is_in_the_way(aside := here.nearest_to(pointer.x + onward), pointer):
            escape = [self._walk(at, aside, HURRY)]
        else:
            spots = [ledge.nearest_to(pointer.x + side) for ledge in ledges for side in (-step, step)]
            clear = [spot for spot in spots if not self.is_in_the_way(spot, pointer)]
            if not clear:
                return []
            escape = self._hop(at, min(clear, key=lambda spot: math.dist(at, spot)))
        return [stay("startled", at), *escape, stay("stand", escape[-1].end, REST_S[0])]

    def _down(self, at: Point, ledges: Sequence[Ledge]) -> list[Leg]:
        highest = at.y - SCRAMBLE * self.scale
        below = [ledge.y for ledge in ledges if ledge.y > highest and ledge.left <= at.x <= ledge.right]
        if not below:
            return self._hop(at, nearest_footing(at, ledges))
        end = Point(at.x, min(below))
        seconds = math.sqrt(2 * abs(end.y - at.y) / (GRAVITY * self.scale))
        return [Leg("dangle", at, end, seconds), stay("land", end), stay("stand", end, REST_S[0])]

    def _walk(self, start: Point, end: Point, hurry: float = 1) -> Leg:
        return Leg("walk", start, end, math.dist(start, end) / (hurry * self.pace * self.scale))

    def _flight(self, start: Point, end: Point) -> Leg:
        seconds = 0.5 + math.dist(start, end) / (FLIGHT_SPEED * self.scale)
        return Leg("fly", start, end, min(seconds, LONGEST_FLIGHT_S))

    def _hop(self, start: Point, end: Point) -> list[Leg]:
        return [self._flight(start, end), stay("land", end)]

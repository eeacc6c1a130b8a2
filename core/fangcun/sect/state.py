"""What the save holds of the sect."""

from typing import Annotated, Literal

from msgspec import Meta, field

from fangcun.content.halls import Element
from fangcun.kernel.records import Count, State
from fangcun.kernel.stock import Stock

MAX_LEVEL = 1_000_000
"""No rule caps a level. This only keeps an edited save within the range of the game's numbers."""

Duty = Literal["work", "seclusion"]
Mark = Literal["dry", "saving"]


class HallState(State):
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
    plot: Count
    recipes: list[str]


class Look(State):
    hair: Count
    hair_colour: Count
    robe: Count


class Disciple(State):
    id: Count
    family: str
    given: str
    look: Look
    element: Element
    duty: Duty
    hall: str | None = None
    """Where they work; None in any other duty."""
    name: str | None = None
    """What the player calls them instead."""
    grade: Annotated[int, Meta(ge=0, le=4)] = 0


class SectState(State):
    qi: Stock = field(default_factory=Stock)
    cultivation: Stock = field(default_factory=Stock)
    halls: dict[str, HallState] = {}
    """Only those that are built."""
    items: dict[str, Stock] = {}
    marks: dict[str, Mark] = {}
    """Items that recipes may not draw from the storehouse: see sect/supply.py."""
    disciples: list[Disciple] = []

"""What the save holds of the commissions."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta, field

from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Count, State
from fangcun.kernel.stock import Stock

PLACES = 3
REMEMBERED = 16

Place = Annotated[int, Meta(ge=0, lt=PLACES)]


class Subject(State, omit_defaults=True):
    """What a commission names. Which fields are filled depends on its kind's `about`."""

    hall: str = ""
    recipe: str = ""
    item: str = ""
    other_hall: str = ""
    other_recipe: str = ""
    plot: str = ""
    """Stands for its terrace or its mountain."""
    amount: Decimal = ZERO
    """What the scaled condition needs, if there is one."""


class Commission(State, omit_defaults=True):
    kind: str
    subject: Subject
    goal: Annotated[int, Meta(ge=1, le=2**53)]
    """Goods, or seconds."""
    progress: Stock = field(default_factory=Stock)
    """It grows while every condition holds, and never falls."""
    done: bool = False
    new: bool = False
    """True until the player has looked at the board."""
    chained: Count = 0
    """The count of the goal that was set for it, by which that goal is told from one of the player's own."""


class CommissionState(State):
    board: Annotated[list[Commission | None], Meta(min_length=PLACES, max_length=PLACES)] = field(
        default_factory=lambda: [None] * PLACES
    )
    handed_in: dict[str, Count] = {}
    """How many of each kind."""
    recent: Annotated[list[str], Meta(max_length=REMEMBERED)] = []
    """The kinds posted last, oldest first, which are posted again only if no other can be."""

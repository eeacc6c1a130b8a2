"""What the save holds of the keepsakes and the island. What is worn is a part of its wearer's look."""

from typing import Annotated

from msgspec import Meta

from fangcun.content.halls.halls import RealmNumber
from fangcun.kernel.records import Count, State

LEFT, RIGHT, TOP, BOTTOM = 10, 346, 14, 256
"""Where a decoration's foot may be, in the coordinates of the island's drawing."""

Across = Annotated[int, Meta(ge=LEFT, le=RIGHT)]
Down = Annotated[int, Meta(ge=TOP, le=BOTTOM)]


class Placed(State):
    x: Across
    y: Down
    flipped: bool = False


class KeepsakeState(State):
    found: dict[str, Count] = {}
    """When each was found."""
    unseen: list[str] = []
    """Those found since the player last looked at the island's screen."""
    threads: Count = 0
    tale_day: Count = 0
    tales: Count = 0
    """How many tales have had their chance of a keepsake on `tale_day`."""
    sect_name: str = ""
    island: RealmNumber | None = None
    """The realm whose island is shown. None follows the sect as it rises."""
    placed: dict[str, Placed] = {}

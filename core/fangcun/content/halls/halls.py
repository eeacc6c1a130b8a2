"""The halls of the sect, and the lines of upgrade nodes in each."""

from decimal import Decimal
from typing import Annotated, Literal, get_args

from msgspec import Meta

from fangcun.content.common.stats import Effect
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import RECIPES
from fangcun.content.table import Record, Row, table
from fangcun.kernel.messages import Message, message
from fangcun.text.catalog import Text

Element = Literal["wood", "fire", "earth", "metal", "water"]
ELEMENTS: tuple[Element, ...] = get_args(Element)
"""The five elements in the generating order, in which each feeds the next."""

SchoolId = Literal["sword", "alchemy", "talisman", "array", "artifact", "body"]
WorkPose = Literal["meditate", "sweep", "garden", "mine", "forge", "cauldron", "practise", "read"]
RealmNumber = Annotated[int, Meta(ge=1, le=5)]

RANKS = 5


class Opening(Record):
    hall: str
    level: int


class Hall(Row):
    lore: Text
    realm: RealmNumber
    element: Element
    school: SchoolId
    plot: str
    """Where on the map it is first built."""
    pose: WorkPose
    """What its workers are seen doing on the pet."""
    offset: Decimal
    """How much dearer it is than the first hall, as a power of ten."""
    tribute: str
    """An item of the Mortal Realm that its leaps cost, besides the hall's own product."""
    trait_name: Text
    trait: Effect
    opens: Opening | None = None
    """The level of another hall that opens this one. With None, it opens with its realm."""


class NodeLine(Row):
    """A line of five upgrade nodes. Each node multiplies its hall's qi, and also gives that hall `effect`."""

    effect: Effect
    hall: str | None = None
    """None for a line that every hall has."""


def ranked(line: Message, rank: int) -> Message:
    """The name of one rank of a line of nodes or techniques."""
    return message("rank.named", line=line, rank=Message(f"rank.{rank}"))


HALLS = table("hall", Hall)
HALL_RECIPES = {hall: [recipe for recipe in RECIPES.values() if recipe.hall == hall] for hall in HALLS}
"""Each hall's recipes. It starts with the first, and its leaps cost that recipe's output."""

for _hall in HALLS.values():
    if _hall.plot not in PLOTS:
        raise ValueError(f"hall {_hall.id}: its plot {_hall.plot} is not in map.toml")
    if not HALL_RECIPES[_hall.id]:
        raise ValueError(f"hall {_hall.id}: it needs a recipe to start with")

NODE_LINES = table("node_line", NodeLine)
_COMMON = [line for line in NODE_LINES.values() if line.hall is None]
HALL_LINES = {hall: _COMMON + [line for line in NODE_LINES.values() if line.hall == hall] for hall in HALLS}

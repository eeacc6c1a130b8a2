"""Who visits and from when, and the numbers of their coming and their pay."""

from decimal import Decimal
from typing import Literal

from fangcun.content.fate.fate import Bounty
from fangcun.content.halls.halls import RealmNumber
from fangcun.content.table import Record, Row, constants, table

Gift = Literal["qi", "goods", "token", "chest"]


class Visitor(Row):
    realm: RealmNumber
    day: int = 0
    """They first come this many days after the sect enters `realm`, and go on coming in later realms."""
    keepsake: str | None = None
    """What their story ends with. A visitor without one is a passer-by, who has no story."""


class Visiting(Record):
    minutes_apart: tuple[int, int]
    most_waiting: int
    minutes: list[Decimal]
    """For each realm, what the better offer is worth, in minutes of both insight and training."""
    lesser_share: Decimal
    friend_every: int
    doorkeeper_share: Decimal
    doorkeeper_round: int
    gifts: dict[Gift, Bounty]
    gift_strength: list[Decimal]
    chapter_waits_hours: int
    chapters_apart_hours: int


VISITORS = table("visitor", Visitor)
VISITING = constants("visiting", Visiting)
PASSERS_BY = [each for each in VISITORS.values() if each.keepsake is None]
REGULARS = {each.id: each for each in VISITORS.values() if each.keepsake is not None}
"""Those who have a story."""

"""The mechanisms that open during play."""

from decimal import Decimal

from fangcun.content.table import Row, table
from fangcun.text.catalog import Text


class Unlock(Row):
    about: Text
    number: int | None = None
    measure: str | None = None
    goal: int = 0
    hours: Decimal | None = None


UNLOCKS = table("unlock", Unlock)
AUTOMATIONS = sorted((each for each in UNLOCKS.values() if each.number), key=lambda each: each.number or 0)

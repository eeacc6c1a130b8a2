"""What the save holds of the village below."""

from decimal import Decimal

from fangcun.content.village.village import QuarterId
from fangcun.kernel.records import Count, State
from fangcun.kernel.stock import Stock


class Built(State):
    site: Count
    at: Count


class Works(State):
    """The prayer that is being answered."""

    building: str
    site: Count
    item: str
    asked: Decimal
    given: Stock


class Fame(State):
    """A stage that the village has reached, and the quarter that led it then."""

    quarter: QuarterId
    at: Count


class VillageState(State):
    built: dict[str, Built] = {}
    prayers: list[str] = []
    """The buildings that are prayed for."""
    works: Works | None = None
    fame: list[Fame] = []

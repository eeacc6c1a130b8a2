"""The activities that open as the days of a realm pass."""

from decimal import Decimal

from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Opening(Row):
    about: Text
    realm: int
    days: Decimal
    widens: bool = False
    """True if it brings more of something that the sect already does, and so is no new way to play."""


class OpeningRules(Record):
    catch_up_hours: int


OPENINGS = dict(sorted(table("opening", Opening).items(), key=lambda row: (row[1].realm, row[1].days)))
"""In the order in which a sect meets them."""
OPENING_RULES = constants("opening_rules", OpeningRules)

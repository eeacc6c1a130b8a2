"""What disciples are made from: names, and the three founders."""

from fangcun.content.halls import Element
from fangcun.content.table import Record, Row, constants, table


class Founder(Record):
    element: Element
    hall: str
    hair: int
    hair_colour: int
    robe: int


class Founding(Record):
    founders: list[Founder]


FAMILY_NAMES = table("family_name", Row)
GIVEN_NAMES = table("given_name", Row)
FOUNDERS = constants("founding", Founding).founders

"""What a disciple says on ascending. It follows from their number, so the roll of honour can repeat it."""

from fangcun.content.companions.companions import TEMPERAMENTS
from fangcun.content.companions.scripts import FOUNDER_ROLES
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.messages import Message
from fangcun.sect.companions.circle import find_companion, temperament_of
from fangcun.sect.sect import Sect

FAREWELLS_EACH = 4
"""How many each temperament has for those who leave."""


def farewell(sect: Sect, number: int, left: int) -> Message:
    """One who is a companion by the time `left` does not go far, and says so."""
    if number in FOUNDER_IDS:
        return Message(f"parting.founder.{FOUNDER_ROLES[number - 1]}")
    temperament, companion = temperament_of(number).id, find_companion(sect, number)
    if companion and companion.since <= left:
        return Message(f"parting.staying.{temperament}")
    return Message(f"parting.{temperament}.{number // len(TEMPERAMENTS) % FAREWELLS_EACH + 1}")

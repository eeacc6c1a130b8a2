"""The sect on its first day."""

from fangcun.content.disciples import FOUNDERS
from fangcun.content.halls import HALLS
from fangcun.sect.halls import build
from fangcun.sect.names import draw_name
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Look


def found(sect: Sect) -> None:
    for hall in HALLS.values():
        if hall.opens is None:
            build(sect, hall)
    for number, founder in enumerate(FOUNDERS, start=1):
        family, given = draw_name(sect)
        look = Look(founder.hair, founder.hair_colour, founder.robe)
        sect.state.disciples.append(
            Disciple(number, family, given, look, founder.element, "work", founder.hall)
        )

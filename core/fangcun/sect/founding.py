"""Gives a new sect its first halls and its founders."""

from fangcun.content.disciples.disciples import ROSTER
from fangcun.content.halls.halls import HALLS
from fangcun.sect.disciples.roster import enrol
from fangcun.sect.halls.levels import build
from fangcun.sect.sect import Sect
from fangcun.sect.state import Look


def found(sect: Sect) -> None:
    for hall in HALLS.values():
        if hall.realm == 1 and hall.opens is None:
            build(sect, hall)
    for founder in ROSTER.founders:
        look = Look(founder.hair, founder.hair_colour, founder.robe)
        enrol(sect, look, founder.element, founder.talent, founder.hall)

"""How disciples appear on the pet: their look and their pose."""

from typing import Literal

from fangcun.content.companions.companions import MotionId, TemperamentId
from fangcun.content.disciples.disciples import ROSTER
from fangcun.content.halls.halls import HALLS, WorkPose
from fangcun.sect.companions.circle import temperament_of
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Duty
from fangcun.text.translator import Translator
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.companions.pieces import CompanionFigure, companion_figures

DutyPose = Literal[WorkPose, "set_out"]

DUTY_POSES: dict[Duty, DutyPose] = {"study": "read", "seclusion": "meditate", "expedition": "set_out"}

ON_SHOW = 7
"""The most disciples that the pet shows, which is as many as the largest island has room for."""

HAIR_STYLES = 12
"""A recruit's `hair` picks one of these by its remainder, in web/art/figure/hair.ts."""


class PetDisciple(Figure):
    pose: DutyPose | None
    """None for a companion who has ascended, and so has no duty."""
    duty: str
    temperament: TemperamentId
    companion: bool
    motions: list[MotionId]
    """The motions that affection has opened."""
    friend: int | None
    scene_waits: bool


def pose_of(disciple: Disciple) -> DutyPose:
    return HALLS[disciple.hall].pose if disciple.hall else DUTY_POSES[disciple.duty]


def disciples_on_show(sect: Sect, translator: Translator) -> list[PetDisciple]:
    """Every companion, and then other disciples. Among either, favourites and then the longest serving."""
    favourites = {each.id for each in sect.state.disciples if each.favourite}
    companions = sorted(companion_figures(sect, translator), key=lambda each: each.id not in favourites)
    known = {each.id for each in companions}
    others = [each for each in sect.state.disciples if each.id not in known]
    others = _lookalikes_last(sorted(others, key=lambda each: not each.favourite), companions)
    return [
        *(_companion(sect, translator, each) for each in companions),
        *(_disciple(translator, each) for each in others[: ON_SHOW - len(companions)]),
    ]


def _lookalikes_last(disciples: list[Disciple], companions: list[CompanionFigure]) -> list[Disciple]:
    """Anyone but a favourite gives way if somebody before them has the same style of hair."""
    taken = {each.look.hair % HAIR_STYLES for each in companions if each.id > len(ROSTER.founders)}
    first, last = list[Disciple](), list[Disciple]()
    for disciple in disciples:
        style = disciple.look.hair % HAIR_STYLES
        (first if disciple.favourite or style not in taken else last).append(disciple)
        taken.add(style)
    return first + last


def _companion(sect: Sect, translator: Translator, who: CompanionFigure) -> PetDisciple:
    disciple = sect.roster.get(who.id)
    return PetDisciple(
        who.id,
        who.name,
        who.look,
        pose=pose_of(disciple) if disciple else None,
        duty=_duty(translator, disciple) if disciple else translator.text("pet.ascended"),
        temperament=who.temperament,
        companion=True,
        motions=who.motions,
        friend=who.friend,
        scene_waits=who.scene_waits,
    )


def _disciple(translator: Translator, disciple: Disciple) -> PetDisciple:
    who = figure(translator, disciple)
    return PetDisciple(
        who.id,
        who.name,
        who.look,
        pose=pose_of(disciple),
        duty=_duty(translator, disciple),
        temperament=temperament_of(disciple.id).id,
        companion=False,
        motions=[],
        friend=disciple.partner,
        scene_waits=False,
    )


def _duty(translator: Translator, disciple: Disciple) -> str:
    if disciple.hall:
        return translator.text("pet.working", hall=hall_name(disciple.hall))
    return translator.text(f"duty.{disciple.duty}")

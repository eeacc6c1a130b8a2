"""How disciples appear on the pet: their look and their pose."""

from typing import Literal

from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.content.halls.halls import HALLS, WorkPose
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Duty, Honoured
from fangcun.text.translator import Translator
from fangcun.views.common.portraits import Figure, figure

DutyPose = Literal[WorkPose, "set_out"]

DUTY_POSES: dict[Duty, DutyPose] = {"study": "read", "seclusion": "meditate", "expedition": "set_out"}

ON_SHOW = 5
"""The most disciples that the pet shows, which is as many as the largest island has room for."""


class PetDisciple(Figure):
    pose: DutyPose
    duty: str


def pose_of(disciple: Disciple) -> DutyPose:
    return HALLS[disciple.hall].pose if disciple.hall else DUTY_POSES[disciple.duty]


def disciples_on_show(sect: Sect, translator: Translator) -> list[PetDisciple]:
    """The disciples that the pet shows: favourites first, then the longest serving."""
    chosen = sorted(sect.state.disciples, key=lambda disciple: not disciple.favourite)[:ON_SHOW]
    return [_cast(translator, each, pose_of(each), _duty(translator, each)) for each in chosen]


def echoes_on_show(sect: Sect, translator: Translator) -> list[PetDisciple]:
    """The founders who have ascended."""
    founders = [each for each in sect.state.honour_roll if each.id in FOUNDER_IDS]
    return [_cast(translator, each, "meditate", translator.text("pet.echo")) for each in founders]


def _duty(translator: Translator, disciple: Disciple) -> str:
    if disciple.hall:
        return translator.text("pet.working", hall=hall_name(disciple.hall))
    return translator.text(f"duty.{disciple.duty}")


def _cast(translator: Translator, who: Disciple | Honoured, pose: DutyPose, duty: str) -> PetDisciple:
    shown = figure(translator, who)
    return PetDisciple(shown.id, shown.name, shown.look, pose, duty)

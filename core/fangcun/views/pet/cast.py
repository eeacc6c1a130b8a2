"""How disciples appear on the pet: their look and their pose."""

from typing import Literal

from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Duty, Honoured
from fangcun.text.translator import Translator
from fangcun.views.common.portraits import Figure, figure

DutyPose = Literal["meditate", "sweep", "garden", "mine", "forge", "cauldron", "practise", "read", "set_out"]

_HALLS_BY_POSE: dict[DutyPose, str] = {
    "garden": "herb_field cloud_terraces peach_garden living_fields butterfly_garden world_tree",
    "sweep": "spirit_grove ancestral_hall incense_court fusang_tree star_ferry time_mill treasure_pagoda",
    "mine": "iron_mine cinnabar_cliff sun_crow_nest mending_works",
    "forge": "sword_forge thunder_anvil divine_foundry skyfire_furnace creation_furnace",
    "cauldron": "alchemy_room samadhi_kiln moon_palace tushita_palace ever_hearth",
    "meditate": "qi_array portal jade_pool chaos_shore idle_hut heart_summit",
    "practise": "training_ground sword_spring sword_barrow dipper_palace",
    "read": "talisman_hall library observatory cloud_loom thunder_bureau wenchang_tower go_terrace",
}
HALL_POSES = {hall: pose for pose, halls in _HALLS_BY_POSE.items() for hall in halls.split()}
DUTY_POSES: dict[Duty, DutyPose] = {"study": "read", "seclusion": "meditate", "expedition": "set_out"}

ON_SHOW = 5
"""The grandest island has room for so many."""


class PetDisciple(Figure):
    pose: DutyPose
    duty: str


def pose_of(disciple: Disciple) -> DutyPose:
    return HALL_POSES.get(disciple.hall, "sweep") if disciple.hall else DUTY_POSES[disciple.duty]


def disciples_on_show(sect: Sect, translator: Translator) -> list[PetDisciple]:
    """Favourites first, then by seniority."""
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

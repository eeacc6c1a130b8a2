"""How disciples appear on the pet: their look, their pose, and what they say when patted."""

import functools
from typing import Literal

from fangcun.content.catalog import texts
from fangcun.content.disciples import FOUNDER_IDS
from fangcun.content.words import Words
from fangcun.kernel.clock import SECOND
from fangcun.present.disciples import Figure, FigureLook
from fangcun.sect.names import name_of
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Duty, Honoured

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

REPLY_LASTS = 2 * SECOND
"""Quick pats get the same words, so that there is time to read them."""


class PetDisciple(Figure):
    pose: DutyPose
    duty: str
    reply: str
    """What they would say to a pat now."""


def pose_of(disciple: Disciple) -> DutyPose:
    return HALL_POSES.get(disciple.hall, "sweep") if disciple.hall else DUTY_POSES[disciple.duty]


def disciples_on_show(sect: Sect, words: Words) -> list[PetDisciple]:
    """Favourites first, then by seniority."""
    chosen = sorted(sect.state.disciples, key=lambda disciple: not disciple.favourite)[:ON_SHOW]
    return [_cast(sect, words, each, pose_of(each), _duty(words, each), pose_of(each)) for each in chosen]


def echoes_on_show(sect: Sect, words: Words) -> list[PetDisciple]:
    """The founders who have ascended."""
    founders = [each for each in sect.state.honour_roll if each.id in FOUNDER_IDS]
    return [_cast(sect, words, each, "meditate", words.text("pet.echo"), "echo") for each in founders]


def _duty(words: Words, disciple: Disciple) -> str:
    if disciple.hall:
        return words.text("pet.working", hall=hall_name(disciple.hall))
    return words.text(f"duty.{disciple.duty}")


def _cast(
    sect: Sect, words: Words, who: Disciple | Honoured, pose: DutyPose, duty: str, topic: str
) -> PetDisciple:
    look, replies = who.look, _replies(topic)
    return PetDisciple(
        id=who.id,
        name=words.say(name_of(who.name)),
        look=FigureLook(who.grade, who.element, look.hair, look.hair_colour, look.robe),
        pose=pose,
        duty=duty,
        reply=words.text(replies[(sect.now // REPLY_LASTS + 5 * who.id) % len(replies)]),
    )


@functools.cache
def _replies(topic: str) -> list[str]:
    """Sorted by their last part, which mixes the topic's lines among those that suit any living disciple."""
    topics = (topic,) if topic == "echo" else (topic, "any")
    keys = [key for key in texts() if key.startswith(tuple(f"pet.reply.{each}." for each in topics))]
    return sorted(keys, key=lambda key: key.rpartition(".")[2])

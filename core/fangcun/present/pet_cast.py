"""How disciples appear on the pet: their look, their pose, and what they say when patted."""

import functools
from typing import Literal

from fangcun.content.catalog import texts
from fangcun.content.halls import HALLS, SchoolId
from fangcun.content.words import Words
from fangcun.kernel.clock import SECOND
from fangcun.present.disciples import Figure, figure
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple

DutyPose = Literal["meditate", "sweep", "garden", "mine", "forge", "cauldron", "practise", "read"]

HALL_POSES: dict[str, DutyPose] = {
    "herb_field": "garden",
    "spirit_grove": "sweep",
    "iron_mine": "mine",
    "sword_forge": "forge",
    "alchemy_room": "cauldron",
    "qi_array": "meditate",
    "talisman_hall": "read",
    "training_ground": "practise",
    "library": "read",
    "portal": "meditate",
    "observatory": "read",
    "ancestral_hall": "sweep",
}
SCHOOL_POSES: dict[SchoolId, DutyPose] = {
    "sword": "practise",
    "alchemy": "cauldron",
    "talisman": "read",
    "array": "meditate",
    "artifact": "forge",
    "body": "garden",
}
HALL_POSES |= {hall.id: SCHOOL_POSES[hall.school] for hall in HALLS.values() if hall.id not in HALL_POSES}

REPLY_LASTS = 2 * SECOND
"""Quick pats get the same words, so that there is time to read them."""


class PetDisciple(Figure):
    pose: DutyPose
    duty: str
    reply: str
    """What they would say to a pat now."""


def pose_of(disciple: Disciple) -> DutyPose:
    return "meditate" if disciple.hall is None else HALL_POSES[disciple.hall]


def cast(sect: Sect, words: Words, disciple: Disciple) -> PetDisciple:
    shown, pose = figure(words, disciple), pose_of(disciple)
    replies = _replies(pose)
    return PetDisciple(
        id=shown.id,
        name=shown.name,
        look=shown.look,
        pose=pose,
        duty=words.text("pet.working", hall=hall_name(disciple.hall))
        if disciple.hall
        else words.text(f"duty.{disciple.duty}"),
        reply=words.text(replies[(sect.now // REPLY_LASTS + 5 * disciple.id) % len(replies)]),
    )


@functools.cache
def _replies(pose: DutyPose) -> list[str]:
    """Sorted by their last part, which mixes the lines of this pose among those that suit any."""
    keys = [key for key in texts() if key.startswith(("pet.reply.any.", f"pet.reply.{pose}."))]
    return sorted(keys, key=lambda key: key.rpartition(".")[2])

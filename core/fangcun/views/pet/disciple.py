"""What the pet offers for one disciple: the places to drop them on, and the gifts on their card."""

from typing import Literal

from fangcun.sect.companions.circle import find_companion
from fangcun.sect.disciples.duties import places, work
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.companions.gifts import GiftChoice, gift_choices
from fangcun.views.context import ViewContext

Post = Literal["work", "study", "seclusion"]

AWAY_FROM_HALLS: tuple[Post, ...] = ("study", "seclusion")
ON_OFFER = 6
"""How many places fit over the island."""


class PetDiscipleParams(Params):
    disciple: int = 0


class PetPlace(View):
    """The terms of an `Assign`, which the screen `disciple_gain` previews."""

    name: str
    duty: Post
    hall: str | None


class PetDiscipleView(View):
    places: list[PetPlace]
    """Empty for one who has ascended or is on an expedition."""
    gifts: list[GiftChoice]
    """Those that the sect makes. Empty for one who is not a companion."""


def draw(context: ViewContext, params: PetDiscipleParams) -> PetDiscipleView:
    sect, translator = context.game.sect, context.translator
    disciple, companion = sect.roster.get(params.disciple), find_companion(sect, params.disciple)
    return PetDiscipleView(
        _places(sect, translator, disciple) if disciple and disciple.duty != "expedition" else [],
        [gift for gift in gift_choices(sect, translator, companion) if gift.made] if companion else [],
    )


def _places(sect: Sect, translator: Translator, disciple: Disciple) -> list[PetPlace]:
    """Study, seclusion, and the halls with room where they would add most. Their own post is left out."""
    duties = [
        PetPlace(translator.text(f"duty.{duty}"), duty, None)
        for duty in AWAY_FROM_HALLS
        if duty != disciple.duty
    ]
    halls = [
        hall.id
        for hall, _ in sect.built()
        if hall.id != disciple.hall and len(sect.workers(hall.id)) < places(sect, hall.id)
    ]
    halls.sort(key=lambda hall: sect.cache.hall_incomes[hall] * work(sect, disciple, hall), reverse=True)
    best = halls[: ON_OFFER - len(duties)]
    return [*(PetPlace(translator.say(hall_name(hall)), "work", hall) for hall in best), *duties]

"""The dialog in which the player chooses another companion."""

from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.sect.companions.choosing import candidates
from fangcun.sect.companions.circle import person, temperament_of
from fangcun.sect.disciples.names import name_of
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext


class CompanionCandidate(View):
    who: Figure
    temperament: str
    about: str
    ascended: bool
    same_story: str | None
    """A warning that a chosen companion of this temperament has the same scenes."""


class CompanionChoiceView(View):
    candidates: list[CompanionCandidate]


def draw(context: ViewContext, params: Params) -> CompanionChoiceView:
    sect, translator = context.game.sect, context.translator
    warnings = {
        temperament_of(each.id).id: translator.text(
            "companion_choice.same_story", name=name_of(person(sect, each.id).name)
        )
        for each in sect.state.companions
        if each.id not in FOUNDER_IDS
    }
    shown = []
    for each in candidates(sect):
        temperament = temperament_of(each.id).id
        shown.append(
            CompanionCandidate(
                who=figure(translator, each),
                temperament=translator.text(f"companion_temperament.{temperament}"),
                about=translator.text(f"companion_temperament.{temperament}.about"),
                ascended=each.id not in sect.roster,
                same_story=warnings.get(temperament),
            )
        )
    return CompanionChoiceView(shown)

"""The five grades of recruit who wait at the gate."""

from fangcun.content.disciples.disciples import GRADES
from fangcun.content.halls.halls import ELEMENTS
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import free_seats, grade_name, recruit_price
from fangcun.viewkit.figure_look import FigureLook
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import joined
from fangcun.views.common.effects import effect_text
from fangcun.views.common.widgets import OfferView, offer_view
from fangcun.views.context import ViewContext


class Candidate(View):
    look: FigureLook
    name: str
    about: str
    benefits: list[str]
    offer: OfferView


class RecruitingView(View):
    candidates: list[Candidate]
    note: str
    has_seat: bool
    last_seat: bool


def draw(context: ViewContext, params: Params) -> RecruitingView:
    sect, translator = context.game.sect, context.translator
    free = free_seats(sect)
    candidates = []
    for number, grade in enumerate(GRADES):
        offer = offer_view(sect, translator, recruit_price(sect, number), {}, "")
        if free <= 0:
            offer.affordable, offer.note = False, translator.text("recruiting.no_seat")
        candidates.append(
            Candidate(
                look=FigureLook(number, ELEMENTS[number], number, number, number),
                name=translator.say(grade_name(number)),
                about=translator.text(f"grade.{grade.id}.about"),
                benefits=[effect_text(translator, effect) for effect in grade.effects],
                offer=offer,
            )
        )
    note = translator.text("recruiting.free", count=free) if free > 0 else translator.text("recruiting.full")
    if legacies := sect.state.legacies:
        note = joined(translator, note, translator.text("recruiting.legacy", name=name_of(legacies[0].giver)))
    return RecruitingView(candidates, note, has_seat=free > 0, last_seat=free == 1)

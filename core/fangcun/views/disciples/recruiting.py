"""The five grades of recruit, and the candidates who wait at the gate."""

from fangcun.content.disciples.disciples import GRADES
from fangcun.content.halls.halls import ELEMENTS
from fangcun.game.newcomers import gift_of
from fangcun.kernel.messages import Message
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import first_post, free_seats, grade_name, recruit_price
from fangcun.sect.sect import hall_name
from fangcun.sect.state import Candidate
from fangcun.viewkit.figure_look import FigureLook
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import joined
from fangcun.views.common.effects import effect_text
from fangcun.views.common.widgets import OfferView, offer_view
from fangcun.views.context import ViewContext
from fangcun.views.disciples.quirks import QuirkView, of_candidate
from fangcun.views.fate.promises import promise_all


class GradeCard(View):
    look: FigureLook
    name: str
    about: str
    benefits: list[str]
    offer: OfferView


class CandidateCard(View):
    id: int
    name: str
    look: FigureLook
    quirk: QuirkView
    gift: str
    """What a rare one brings. Empty for the others."""
    starts: str
    promised: bool


class RecruitingView(View):
    grades: list[GradeCard]
    candidates: list[CandidateCard]
    note: str
    has_seat: bool
    last_seat: bool


def draw(context: ViewContext, params: Params) -> RecruitingView:
    sect, translator = context.game.sect, context.translator
    free = free_seats(sect)
    grades = []
    for number, grade in enumerate(GRADES):
        offer = offer_view(sect, translator, recruit_price(sect, number), {}, "")
        if free <= 0:
            offer.affordable, offer.note = False, translator.text("recruiting.no_seat")
        grades.append(
            GradeCard(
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
    candidates = [_card(context, each) for each in sect.state.candidates]
    return RecruitingView(grades, candidates, note, has_seat=free > 0, last_seat=free == 1)


def _card(context: ViewContext, candidate: Candidate) -> CandidateCard:
    sect, translator, look = context.game.sect, context.translator, candidate.look
    gift, hall = gift_of(sect, candidate.quirk), first_post(sect, candidate)
    return CandidateCard(
        id=candidate.id,
        name=translator.say(name_of(candidate.name)),
        look=FigureLook(0, candidate.element, look.hair, look.hair_colour, look.robe),
        quirk=of_candidate(sect, translator, candidate),
        gift=translator.text("candidates.brings", prize=promise_all(context, gift)) if gift else "",
        starts=translator.text("candidates.starts", post=hall_name(hall) if hall else Message("duty.study")),
        promised=candidate.promised,
    )

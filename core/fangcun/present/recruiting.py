"""The five grades of recruit who wait at the gate."""

from fangcun.content.disciples import GRADES
from fangcun.content.halls import ELEMENTS
from fangcun.present.effects import effect_text
from fangcun.present.figures import FigureLook
from fangcun.present.parts import OfferView, joined, offer_view
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.names import name_of
from fangcun.sect.roster import free_seats, grade_name, recruit_price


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


def draw(scene: Scene, params: Params) -> RecruitingView:
    sect, words = scene.game.sect, scene.words
    free = free_seats(sect)
    candidates = []
    for number, grade in enumerate(GRADES):
        offer = offer_view(sect, words, recruit_price(sect, number), {}, "")
        if free <= 0:
            offer.affordable, offer.note = False, words.text("recruiting.no_seat")
        candidates.append(
            Candidate(
                look=FigureLook(number, ELEMENTS[number], number, number, number),
                name=words.say(grade_name(number)),
                about=words.text(f"grade.{grade.id}.about"),
                benefits=[effect_text(words, effect) for effect in grade.effects],
                offer=offer,
            )
        )
    note = words.text("recruiting.free", count=free) if free > 0 else words.text("recruiting.full")
    if legacies := sect.state.legacies:
        note = joined(words, note, words.text("recruiting.legacy", name=name_of(legacies[0].giver)))
    return RecruitingView(candidates, note, has_seat=free > 0, last_seat=free == 1)

"""What a page needs to draw a disciple, present or ascended."""

from fangcun.content.halls import Element
from fangcun.content.words import Words
from fangcun.present.screen import View
from fangcun.sect.names import name_of
from fangcun.sect.state import Disciple, Honoured


class FigureLook(View):
    grade: int
    element: Element
    hair: int
    hair_colour: int
    robe: int


class Figure(View):
    id: int
    name: str
    look: FigureLook


def figure(words: Words, disciple: Disciple | Honoured) -> Figure:
    look = disciple.look
    drawn = FigureLook(disciple.grade, disciple.element, look.hair, look.hair_colour, look.robe)
    return Figure(disciple.id, words.say(name_of(disciple.name)), drawn)

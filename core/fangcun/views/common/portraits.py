"""What a page needs to draw a disciple, present or ascended."""

from fangcun.sect.disciples.names import name_of
from fangcun.sect.state import Disciple, Honoured
from fangcun.text.translator import Translator
from fangcun.viewkit.figure_look import FigureLook, FigureOutfit
from fangcun.viewkit.view import View


class Figure(View):
    id: int
    name: str
    look: FigureLook


def figure(translator: Translator, disciple: Disciple | Honoured) -> Figure:
    look = disciple.look
    outfit = FigureOutfit(look.outfit.head, look.outfit.robe, look.outfit.back) if look.outfit else None
    drawn = FigureLook(disciple.grade, disciple.element, look.hair, look.hair_colour, look.robe, outfit)
    return Figure(disciple.id, translator.say(name_of(disciple.name)), drawn)

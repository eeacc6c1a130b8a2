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


def figure(translator: Translator, disciple: Disciple | Honoured, *, of_the_sect: bool = True) -> Figure:
    """A trial's crew are not `of_the_sect`, and have ids of their own."""
    look = disciple.look
    outfit = FigureOutfit(look.outfit.head, look.outfit.robe, look.outfit.back) if look.outfit else None
    who = disciple.id if of_the_sect else None
    drawn = FigureLook(disciple.grade, disciple.element, look.hair, look.hair_colour, look.robe, outfit, who)
    return Figure(disciple.id, translator.say(name_of(disciple.name)), drawn)

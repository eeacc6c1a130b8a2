"""The disciples screen: the roster, and the halls where the picked disciple could work."""

from fangcun.content.disciples import DUTIES
from fangcun.content.halls import HALLS, Element
from fangcun.content.words import Words
from fangcun.kernel.messages import Amount, Duration, Percent
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.duties import places, suits, work
from fangcun.sect.names import name_of
from fangcun.sect.pats import boost_factor, boost_left
from fangcun.sect.roster import grade_name
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple


class DisciplesParams(Params):
    disciple: int | None = None
    """With none, the first."""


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


class DiscipleCard(Figure):
    grade: str
    root: str
    duty: str
    hall: str | None


class Posting(View):
    hall: str
    name: str
    element: Element
    gain: str
    seats: str
    suits: bool
    built: bool


class DisciplesView(View):
    roster: list[DiscipleCard]
    picked: int | None
    postings: list[Posting]
    seclusion_gain: str
    pat_note: str


def draw(scene: Scene, params: DisciplesParams) -> DisciplesView:
    sect, words = scene.game.sect, scene.words
    everyone = sect.state.disciples
    picked = next((each for each in everyone if each.id == params.disciple), next(iter(everyone), None))
    left, factor = boost_left(sect), Amount(boost_factor(sect))
    return DisciplesView(
        roster=[_card(words, disciple) for disciple in everyone],
        picked=picked.id if picked else None,
        postings=_postings(sect, words, picked) if picked else [],
        seclusion_gain=words.text("disciple_screen.seclusion_gain", share=Percent(DUTIES.seclusion - 1)),
        pat_note=words.text(
            f"disciple_screen.pat_{'active' if left else 'hint'}", factor=factor, wait=Duration(left)
        ),
    )


def figure(words: Words, disciple: Disciple) -> Figure:
    look = disciple.look
    drawn = FigureLook(disciple.grade, disciple.element, look.hair, look.hair_colour, look.robe)
    return Figure(disciple.id, words.say(name_of(disciple.name)), drawn)


def _card(words: Words, disciple: Disciple) -> DiscipleCard:
    shown = figure(words, disciple)
    return DiscipleCard(
        id=shown.id,
        name=shown.name,
        look=shown.look,
        grade=words.say(grade_name(disciple.grade)),
        root=words.text(f"element.{disciple.element}"),
        duty=words.text("disciple_screen.works_in", hall=hall_name(disciple.hall))
        if disciple.hall
        else words.text(f"duty.{disciple.duty}"),
        hall=disciple.hall,
    )


def _postings(sect: Sect, words: Words, disciple: Disciple) -> list[Posting]:
    return [
        Posting(
            hall=hall.id,
            name=words.say(hall_name(hall.id)),
            element=hall.element,
            gain="+" + words.percent(work(sect, disciple, hall.id)),
            seats=words.text("ui.progress", done=len(sect.workers(hall.id)), target=places(sect, hall.id)),
            suits=suits(disciple, hall.id),
            built=sect.level(hall.id) > 0,
        )
        for hall in sorted(HALLS.values(), key=lambda hall: not sect.level(hall.id))
        if hall.realm <= sect.state.realm
    ]

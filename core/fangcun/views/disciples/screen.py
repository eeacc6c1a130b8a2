"""The disciples screen: the roster, sorted and filtered, and the scroll of the picked one."""

from collections.abc import Callable
from decimal import Decimal
from typing import Literal

from fangcun.kernel.messages import Amount, Duration
from fangcun.sect.companions.scenes import scene_waiting
from fangcun.sect.disciples.duties import seats
from fangcun.sect.disciples.growth import open_nodes, tree_points
from fangcun.sect.disciples.pats import boost_factor, boost_left
from fangcun.sect.disciples.roster import can_recruit, free_seats, grade_name
from fangcun.sect.disciples.training import LAST_STAGE, stage_name, stage_progress
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Duty
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext
from fangcun.views.disciples.detail import DiscipleDetail, detail

RosterSort = Literal["joined", "stage", "grade", "duty", "root"]
RosterFilter = Literal[
    "all", "ready", "perfected", "points", "favourite", "work", "study", "seclusion", "expedition"
]
Awaiting = Literal["breakthrough", "ascension"]

_SORTS: dict[RosterSort, Callable[[Sect, Disciple], tuple[Decimal | int | str, ...]]] = {
    "joined": lambda sect, each: (not each.favourite,),
    "stage": lambda sect, each: (-each.stage, -stage_progress(sect, each)),
    "grade": lambda sect, each: (-each.grade,),
    "duty": lambda sect, each: (each.duty, each.hall or ""),
    "root": lambda sect, each: (each.element, -each.root),
}


class DisciplesParams(Params):
    disciple: int | None = None
    """The disciple to show. None picks the first in the list."""
    sort: RosterSort = "joined"
    show: RosterFilter = "all"


class DiscipleCard(Figure):
    grade: str
    root: str
    doing: Duty
    duty: str
    hall: str | None
    stage: str
    share: float
    awaits: Awaiting | None
    favourite: bool


class DisciplesView(View):
    roster: list[DiscipleCard]
    picked: DiscipleCard | None
    detail: DiscipleDetail | None
    seats: int
    free_seats: int
    can_recruit: bool
    ready: list[int]
    """Everyone who can break through, whatever the filter."""
    pat_note: str
    has_echoes: bool
    """True if an echo holds a post, or the artifact of someone who ascended still gives a bonus."""
    companions: list[int]
    scene_waits: bool


def draw(context: ViewContext, params: DisciplesParams) -> DisciplesView:
    sect, translator = context.game.sect, context.translator
    everyone = sect.state.disciples
    shown = [each for each in everyone if _passes(sect, each, params.show)]
    shown.sort(key=lambda each: _SORTS[params.sort](sect, each))
    picked = sect.roster.get(params.disciple or 0) or next(iter(shown or everyone), None)
    left, factor = boost_left(sect), Amount(boost_factor(sect))
    return DisciplesView(
        roster=[_card(sect, translator, each) for each in shown],
        picked=_card(sect, translator, picked) if picked else None,
        detail=detail(context, picked) if picked else None,
        seats=seats(sect),
        free_seats=max(0, free_seats(sect)),
        can_recruit=can_recruit(sect),
        ready=[each.id for each in everyone if _awaits(each) == "breakthrough"],
        pat_note=translator.text(
            f"disciple_screen.pat_{'active' if left else 'hint'}", factor=factor, wait=Duration(left)
        ),
        companions=[each.id for each in sect.state.companions],
        scene_waits=any(map(scene_waiting, sect.state.companions)),
        has_echoes=bool(sect.state.held_posts or context.game.fate.state.echoed_gifts),
    )


def needs_attention(sect: Sect) -> bool:
    return any(map(_awaits, sect.state.disciples)) or can_recruit(sect)


def _awaits(disciple: Disciple) -> Awaiting | None:
    if disciple.duty == "expedition":
        return None
    return "ascension" if disciple.stage == LAST_STAGE else "breakthrough" if disciple.ready else None


def _passes(sect: Sect, disciple: Disciple, show: RosterFilter) -> bool:
    match show:
        case "all":
            return True
        case "ready":
            return _awaits(disciple) == "breakthrough"
        case "perfected":
            return _awaits(disciple) == "ascension"
        case "points":
            return bool(tree_points(sect, disciple) and open_nodes(disciple.nodes))
        case "favourite":
            return disciple.favourite
        case _:
            return disciple.duty == show


def _card(sect: Sect, translator: Translator, disciple: Disciple) -> DiscipleCard:
    shown = figure(translator, disciple)
    return DiscipleCard(
        id=shown.id,
        name=shown.name,
        look=shown.look,
        grade=translator.say(grade_name(disciple.grade)),
        root=translator.text(f"element.{disciple.element}"),
        doing=disciple.duty,
        duty=translator.text("disciple_screen.works_in", hall=hall_name(disciple.hall))
        if disciple.hall
        else translator.text(f"duty.{disciple.duty}"),
        hall=disciple.hall,
        stage=translator.say(stage_name(disciple.stage)),
        # Whole percents, so that a card is the same from tick to tick and need not be drawn again.
        share=int(stage_progress(sect, disciple) * 100) / 100,
        awaits=_awaits(disciple),
        favourite=disciple.favourite,
    )

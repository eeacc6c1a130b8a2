"""The disciples screen: the roster, sorted and filtered, and the scroll of the picked one."""

from collections.abc import Callable
from decimal import Decimal
from typing import Literal

from fangcun.content.words import Words
from fangcun.kernel.messages import Amount, Duration
from fangcun.present.disciple_scroll import DiscipleDetail, detail
from fangcun.present.figures import Figure, figure
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.duties import seats
from fangcun.sect.growth import open_nodes, tree_points
from fangcun.sect.pats import boost_factor, boost_left
from fangcun.sect.roster import can_recruit, free_seats, grade_name
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Duty
from fangcun.sect.training import LAST_STAGE, stage_name, stage_progress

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
    """With none, the first that is shown."""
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
    """Whether an echo holds a post, or an artifact's gift."""


def draw(scene: Scene, params: DisciplesParams) -> DisciplesView:
    sect, words = scene.game.sect, scene.words
    everyone = sect.state.disciples
    shown = [each for each in everyone if _passes(sect, each, params.show)]
    shown.sort(key=lambda each: _SORTS[params.sort](sect, each))
    picked = sect.roster.get(params.disciple or 0) or next(iter(shown or everyone), None)
    left, factor = boost_left(sect), Amount(boost_factor(sect))
    return DisciplesView(
        roster=[_card(sect, words, each) for each in shown],
        picked=_card(sect, words, picked) if picked else None,
        detail=detail(scene, picked) if picked else None,
        seats=seats(sect),
        free_seats=max(0, free_seats(sect)),
        can_recruit=can_recruit(sect),
        ready=[each.id for each in everyone if _awaits(each) == "breakthrough"],
        pat_note=words.text(
            f"disciple_screen.pat_{'active' if left else 'hint'}", factor=factor, wait=Duration(left)
        ),
        has_echoes=bool(sect.state.held_posts or scene.game.fate.state.echoed_gifts),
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


def _card(sect: Sect, words: Words, disciple: Disciple) -> DiscipleCard:
    shown = figure(words, disciple)
    return DiscipleCard(
        id=shown.id,
        name=shown.name,
        look=shown.look,
        grade=words.say(grade_name(disciple.grade)),
        root=words.text(f"element.{disciple.element}"),
        doing=disciple.duty,
        duty=words.text("disciple_screen.works_in", hall=hall_name(disciple.hall))
        if disciple.hall
        else words.text(f"duty.{disciple.duty}"),
        hall=disciple.hall,
        stage=words.say(stage_name(disciple.stage)),
        # Whole percents, so that a card is the same from tick to tick and need not be drawn again.
        share=int(stage_progress(sect, disciple) * 100) / 100,
        awaits=_awaits(disciple),
        favourite=disciple.favourite,
    )

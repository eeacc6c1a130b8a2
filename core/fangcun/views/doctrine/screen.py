"""The doctrine screen: the six schools, one realm's tree or a search, and the picked line."""

from typing import Literal

from fangcun.content.doctrine.doctrine import ENDLESS, LINE_TECHNIQUES, LINES, SCHOOLS, Line
from fangcun.content.halls.halls import RANKS, RealmNumber, SchoolId
from fangcun.content.realms.realms import LAST_REALM, REALMS
from fangcun.sect.doctrine.techniques import endless_price, learnable
from fangcun.sect.sect import Sect, realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import joined
from fangcun.views.context import ViewContext
from fangcun.views.doctrine.layout import branch_layout
from fangcun.views.doctrine.learning_queue import LessonsView, lessons_view
from fangcun.views.doctrine.line import EndlessView, LineDetail, endless_view, line_detail, plan_through
from fangcun.views.doctrine.search import search, subject_text

MOST_FOUND = 48

LineStatus = Literal["mastered", "affordable", "open", "locked"]


class DoctrineParams(Params):
    school: SchoolId = "sword"
    realm: RealmNumber | None = None
    """The realm to show. None picks the sect's own."""
    line: str | None = None
    """The line to show. If it is None or not in view, the line with the cheapest next rank is picked."""
    query: str = ""


class SchoolTab(View):
    id: SchoolId
    name: str
    known: str
    ready: bool


class RealmTab(View):
    number: int
    name: str
    locked: bool
    ready: bool


class LineCard(View):
    id: str
    school: SchoolId
    name: str
    subject: str
    ranks: int
    standing: LineStatus
    queued: bool
    after: str | None
    row: int
    across: float
    """Where its middle is, from 0 at the left to 1 at the right."""


class DoctrineView(View):
    schools: list[SchoolTab]
    realms: list[RealmTab]
    realm: int
    caption: str
    """The school's character, or how much a search found."""
    searching: bool
    lines: list[LineCard]
    detail: LineDetail | None
    endless: EndlessView | None
    lessons: LessonsView


def draw(context: ViewContext, params: DoctrineParams) -> DoctrineView:
    sect, translator = context.game.sect, context.translator
    realm, insight = params.realm or sect.state.realm, sect.insight
    upcoming = learnable(sect)
    statuses: dict[str, LineStatus] = {
        each.line.id: "affordable" if each.price <= insight else "open" for each in upcoming
    }
    ready = {(each.line.school, each.line.realm) for each in upcoming if each.price <= insight}
    searching = bool(params.query.strip())
    if searching:
        found = search(translator, params.query)
        places = dict.fromkeys(found[:MOST_FOUND], (0, 0.0))
        key = "none" if not found else "many" if len(found) > MOST_FOUND else "some"
        caption = translator.text(f"doctrine_screen.found_{key}", count=len(found), shown=MOST_FOUND)
    else:
        places, caption = branch_layout(params.school, realm), translator.text(f"school.{params.school}.lore")
    choices = [params.line or "", *statuses, *places]
    picked = next((line for line in choices if line in places), None)
    plan = plan_through(context.game, LINES[picked] if picked else None)
    return DoctrineView(
        schools=[_school(sect, translator, school, ready) for school in SCHOOLS],
        realms=[
            RealmTab(
                number,
                translator.text(f"doctrine_screen.realm.{each.id}"),
                number > sect.state.realm,
                (params.school, number) in ready,
            )
            for number, each in REALMS.items()
        ],
        realm=realm,
        caption=caption,
        searching=searching,
        lines=[
            _card(sect, translator, LINES[line], statuses, place, searching) for line, place in places.items()
        ],
        detail=line_detail(context.game, translator, LINES[picked], plan) if picked else None,
        endless=None if searching else endless_view(context.game, translator, params.school, realm),
        lessons=lessons_view(context.game, translator, plan),
    )


def can_learn(sect: Sect) -> bool:
    """Never while the learning queue has a use for the insight."""
    if sect.state.lessons:
        return False
    prices = [each.price for each in learnable(sect)[:1]]
    if sect.state.realm == LAST_REALM:
        prices += [endless_price(sect, each) for each in ENDLESS]
    return bool(prices) and min(prices) <= sect.insight


def _school(sect: Sect, translator: Translator, school: str, ready: set[tuple[SchoolId, int]]) -> SchoolTab:
    lines = [line for line in LINES.values() if line.school == school and line.realm <= sect.state.realm]
    known = sum(sect.state.doctrine.get(line.id, 0) for line in lines)
    return SchoolTab(
        id=lines[0].school,
        name=translator.text(f"school.{school}"),
        known=translator.text("ui.progress", done=known, target=RANKS * len(lines)),
        ready=any(each == school for each, _ in ready),
    )


def _card(
    sect: Sect,
    translator: Translator,
    line: Line,
    statuses: dict[str, LineStatus],
    place: tuple[int, float],
    placed_by_search: bool,
) -> LineCard:
    ranks, subject = sect.state.doctrine.get(line.id, 0), translator.text(f"stat.{line.stat}")
    if placed_by_search:
        subject = joined(translator, translator.say(realm_name(line.realm)), subject_text(translator, line))
    return LineCard(
        id=line.id,
        school=line.school,
        name=translator.text(f"line.{line.id}"),
        subject=subject,
        ranks=ranks,
        standing="mastered" if ranks == RANKS else statuses.get(line.id, "locked"),
        queued=any(each.id in sect.state.lessons for each in LINE_TECHNIQUES[line.id]),
        after=line.after,
        row=place[0],
        across=place[1],
    )

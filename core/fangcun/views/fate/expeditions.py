"""Who is away, who could go, and the journal of their tales."""

from fangcun.content.fate.fate import ENCOUNTERS, Destination
from fangcun.fate import destinations, expeditions, odds
from fangcun.fate.state import Ending, Tale
from fangcun.kernel.messages import Duration
from fangcun.sect.disciples.duties import post_name
from fangcun.sect.disciples.names import name_of
from fangcun.sect.state import Disciple, Duty
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import joined
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext
from fangcun.views.fate.destinations import MapView, chosen, map_view, tables_of
from fangcun.views.fate.prizes import WinningView, winning_views
from fangcun.views.fate.promises import promise, promise_all


class TaleParams(Params):
    tale: int | None = None
    """The tale to show. None picks the first in the journal."""
    destination: str | None = None


class Traveller(View):
    who: Figure
    note: str
    share: float | None
    """How much of the journey is done, or None for a disciple at home."""
    duty: Duty
    suited: bool = False
    prize: str = ""
    """What they are sure to bring from the chosen destination."""


class TaleEntry(View):
    id: int
    title: str
    name: str
    rarity: int
    ending: Ending
    first: bool
    """True if the tale had never been told before."""


class TaleChoice(View):
    safe: str
    bold: str
    if_safe: str
    if_won: str
    if_lost: str
    note: str


class TaleView(View):
    entry: TaleEntry
    story: list[str]
    choice: TaleChoice | None
    winnings: list[WinningView]
    haul: str
    """What the destination itself paid."""


class ExpeditionsView(View):
    travellers: list[Traveller]
    journal: list[TaleEntry]
    """The tales that wait for a choice, then the others, newest first."""
    tale: TaleView | None
    note: str
    destination: str
    tables: list[str]
    map: MapView | None
    """None until there is a choice of destination."""


def draw(context: ViewContext, params: TaleParams) -> ExpeditionsView:
    fate, translator = context.game.fate, context.translator
    tales = sorted(fate.state.tales, key=lambda tale: (tale.ending != "waiting", -tale.id))
    picked = next((tale for tale in tales if tale.id == params.tale), next(iter(tales), None))
    found = len(fate.state.drawn.get(odds.ENCOUNTER.name, {})) + len(fate.state.first_told)
    within_reach = {None, *(each.id for each in destinations.open_destinations(fate.sect))}
    total = sum(each.destination in within_reach for each in ENCOUNTERS.values())
    place = chosen(fate.sect, params.destination)
    return ExpeditionsView(
        travellers=[_traveller(context, each, place) for each in fate.sect.state.disciples],
        journal=[_entry(context, tale) for tale in tales],
        tale=_tale(context, picked) if picked else None,
        note=translator.text("fate_tab.expeditions.found", count=found, total=total),
        destination=place.id,
        tables=tables_of(place),
        map=map_view(context, place),
    )


def _traveller(context: ViewContext, disciple: Disciple, place: Destination) -> Traveller:
    fate, sect, translator = context.game.fate, context.game.sect, context.translator
    who, wait = figure(translator, disciple), expeditions.returns_in(fate, disciple.id)
    if wait is None:
        post, takes = post_name(disciple), Duration(destinations.trip_ms(sect, disciple, place))
        note = translator.text("fate_tab.expeditions.takes", post=post, wait=takes)
        prize = destinations.sure_prize(sect, disciple, place)
        suited = bool(prize) and destinations.suits(place, disciple)
        return Traveller(who, note, None, disciple.duty, suited, promise_all(context, prize) if prize else "")
    trip = fate.state.trips[str(disciple.id)]
    gone, note = fate.now - trip.left, translator.text("fate_tab.expeditions.back", wait=Duration(wait))
    if sect.has(destinations.OPENING):
        note = joined(translator, translator.say(destinations.destination_name(trip.destination)), note)
    return Traveller(who, note, round(gone / max(1, gone + wait), 2), disciple.duty)


def _entry(context: ViewContext, tale: Tale) -> TaleEntry:
    translator, is_first = context.translator, expeditions.is_first_telling(context.game.fate, tale)
    title, name = translator.say(odds.ENCOUNTER.name_of(tale.event)), translator.say(name_of(tale.name))
    return TaleEntry(tale.id, title, name, ENCOUNTERS[tale.event].rarity, tale.ending, is_first)


def _tale(context: ViewContext, tale: Tale) -> TaleView:
    translator, wait = context.translator, expeditions.decides_in(context.game.fate, tale)
    choice = None if wait is None else _choice(context, tale, wait)
    story = [translator.say(each) for each in expeditions.story(tale)]
    paid = translator.text("fate_tab.promise.and").join(
        each.text for each in winning_views(translator, tale.haul)
    )
    place = destinations.destination_name(tale.destination)
    haul = translator.text("fate_tab.expeditions.haul", place=place, prize=paid) if paid else ""
    return TaleView(_entry(context, tale), story, choice, winning_views(translator, tale.winnings), haul)


def _choice(context: ViewContext, tale: Tale, wait: int) -> TaleChoice:
    translator, key = context.translator, f"expedition_event.{tale.event}.choice"
    chances = {row.id: translator.percent(row.p) for row in odds.GAMBLE.rows({})}

    def pays(ending: Ending) -> str:
        prize = promise(context, *expeditions.prize_of(context.game.fate, tale, ending))
        return translator.text(
            f"fate_tab.expeditions.if_{ending}", chance=chances.get(ending, ""), prize=prize
        )

    return TaleChoice(
        safe=translator.text(f"{key}.safe"),
        bold=translator.text(f"{key}.bold"),
        if_safe=pays("safe"),
        if_won=pays("won"),
        if_lost=pays("lost"),
        note=translator.text("fate_tab.expeditions.deadline", wait=Duration(wait)),
    )

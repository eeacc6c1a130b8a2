"""Who is away, who could go, and the journal of their tales."""

from fangcun.content.fate.fate import ENCOUNTERS
from fangcun.fate import expeditions, odds
from fangcun.fate.fate import Fate
from fangcun.fate.state import Ending, Tale
from fangcun.kernel.messages import Duration
from fangcun.sect.disciples.duties import post_name
from fangcun.sect.disciples.names import name_of
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import WinningView, winning_views
from fangcun.views.fate.promises import promise


class TaleParams(Params):
    tale: int | None = None
    """The tale to show. None picks the first in the journal."""


class Traveller(View):
    who: Figure
    note: str
    share: float | None
    """How much of the journey is done, or None for a disciple at home."""


class TaleEntry(View):
    id: int
    title: str
    name: str
    rarity: int
    ending: Ending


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


class ExpeditionsView(View):
    travellers: list[Traveller]
    journal: list[TaleEntry]
    """The tales that wait for a choice, then the others, newest first."""
    tale: TaleView | None
    note: str


def draw(context: ViewContext, params: TaleParams) -> ExpeditionsView:
    fate, translator = context.game.fate, context.translator
    tales = sorted(fate.state.tales, key=lambda tale: (tale.ending != "waiting", -tale.id))
    picked = next((tale for tale in tales if tale.id == params.tale), next(iter(tales), None))
    found = len(fate.state.drawn.get(odds.ENCOUNTER.name, {}))
    return ExpeditionsView(
        [_traveller(fate, translator, each) for each in fate.sect.state.disciples],
        [_entry(translator, tale) for tale in tales],
        _tale(context, picked) if picked else None,
        translator.text("fate_tab.expeditions.found", count=found, total=len(ENCOUNTERS)),
    )


def _traveller(fate: Fate, translator: Translator, disciple: Disciple) -> Traveller:
    who, wait = figure(translator, disciple), expeditions.returns_in(fate, disciple.id)
    if wait is None:
        post, takes = post_name(disciple), Duration(expeditions.trip_ms(fate, disciple))
        return Traveller(who, translator.text("fate_tab.expeditions.takes", post=post, wait=takes), None)
    gone = fate.now - fate.state.trips[str(disciple.id)].left
    note = translator.text("fate_tab.expeditions.back", wait=Duration(wait))
    return Traveller(who, note, round(gone / max(1, gone + wait), 2))


def _entry(translator: Translator, tale: Tale) -> TaleEntry:
    title, name = translator.say(odds.ENCOUNTER.name_of(tale.event)), translator.say(name_of(tale.name))
    return TaleEntry(tale.id, title, name, ENCOUNTERS[tale.event].rarity, tale.ending)


def _tale(context: ViewContext, tale: Tale) -> TaleView:
    translator, wait = context.translator, expeditions.decides_in(context.game.fate, tale)
    choice = None if wait is None else _choice(context, tale, wait)
    story = [translator.say(each) for each in expeditions.story(tale)]
    return TaleView(_entry(translator, tale), story, choice, winning_views(translator, tale.winnings))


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

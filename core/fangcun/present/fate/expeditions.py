"""Who is away, who could go, and the journal of their tales."""

from fangcun.content.fate import ENCOUNTERS
from fangcun.content.words import Words
from fangcun.fate import expeditions, odds
from fangcun.fate.fate import Fate
from fangcun.fate.state import Ending, Tale
from fangcun.kernel.messages import Duration
from fangcun.present.fate.prizes import WinningView, winning_views
from fangcun.present.figures import Figure, figure
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.duties import post_name
from fangcun.sect.names import name_of
from fangcun.sect.state import Disciple


class TaleParams(Params):
    tale: int | None = None
    """With none, the first in the journal."""


class Traveller(View):
    who: Figure
    note: str
    share: float | None
    """Of the journey; None at home."""


class TaleEntry(View):
    id: int
    title: str
    name: str
    rarity: int
    ending: Ending


class TaleChoice(View):
    safe: str
    bold: str
    note: str


class TaleView(View):
    entry: TaleEntry
    story: list[str]
    choice: TaleChoice | None
    winnings: list[WinningView]


class ExpeditionsView(View):
    travellers: list[Traveller]
    journal: list[TaleEntry]
    """Those with a choice first, then the newest."""
    tale: TaleView | None
    note: str


def draw(scene: Scene, params: TaleParams) -> ExpeditionsView:
    fate, words = scene.game.fate, scene.words
    tales = sorted(fate.state.tales, key=lambda tale: (tale.ending != "waiting", -tale.id))
    picked = next((tale for tale in tales if tale.id == params.tale), next(iter(tales), None))
    found = len(fate.state.drawn.get(odds.ENCOUNTER.name, {}))
    return ExpeditionsView(
        [_traveller(fate, words, each) for each in fate.sect.state.disciples],
        [_entry(words, tale) for tale in tales],
        _tale(fate, words, picked) if picked else None,
        words.text("fate_tab.expeditions.found", count=found, total=len(ENCOUNTERS)),
    )


def _traveller(fate: Fate, words: Words, disciple: Disciple) -> Traveller:
    who, wait = figure(words, disciple), expeditions.returns_in(fate, disciple.id)
    if wait is None:
        post, takes = post_name(disciple), Duration(expeditions.trip_ms(fate, disciple))
        return Traveller(who, words.text("fate_tab.expeditions.takes", post=post, wait=takes), None)
    gone = fate.now - fate.state.trips[str(disciple.id)].left
    note = words.text("fate_tab.expeditions.back", wait=Duration(wait))
    return Traveller(who, note, round(gone / max(1, gone + wait), 2))


def _entry(words: Words, tale: Tale) -> TaleEntry:
    title, name = words.say(odds.ENCOUNTER.name_of(tale.event)), words.say(name_of(tale.name))
    return TaleEntry(tale.id, title, name, ENCOUNTERS[tale.event].rarity, tale.ending)


def _tale(fate: Fate, words: Words, tale: Tale) -> TaleView:
    choice = None
    if (wait := expeditions.decides_in(fate, tale)) is not None:
        key = f"expedition_event.{tale.event}.choice"
        chance = next(row.p for row in odds.GAMBLE.rows({}) if row.id == "won")
        note = words.text("fate_tab.expeditions.stakes", chance=words.percent(chance), wait=Duration(wait))
        choice = TaleChoice(words.text(f"{key}.safe"), words.text(f"{key}.bold"), note)
    story = [words.say(each) for each in expeditions.story(tale)]
    return TaleView(_entry(words, tale), story, choice, winning_views(words, tale.winnings))

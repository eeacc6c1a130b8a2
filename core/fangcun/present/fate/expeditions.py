"""Who is away, who could go, and the journal of their tales."""

from fangcun.content.fate import ENCOUNTERS
from fangcun.content.words import Words
from fangcun.fate import expeditions, odds
from fangcun.fate.fate import Fate
from fangcun.fate.state import Ending, Tale
from fangcun.kernel.messages import Duration
from fangcun.present.fate.prizes import WinningView, winning_views
from fangcun.present.fate.promises import promise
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
        _tale(scene, picked) if picked else None,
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


def _tale(scene: Scene, tale: Tale) -> TaleView:
    words, wait = scene.words, expeditions.decides_in(scene.game.fate, tale)
    choice = None if wait is None else _choice(scene, tale, wait)
    story = [words.say(each) for each in expeditions.story(tale)]
    return TaleView(_entry(words, tale), story, choice, winning_views(words, tale.winnings))


def _choice(scene: Scene, tale: Tale, wait: int) -> TaleChoice:
    words, key = scene.words, f"expedition_event.{tale.event}.choice"
    chances = {row.id: words.percent(row.p) for row in odds.GAMBLE.rows({})}

    def pays(ending: Ending) -> str:
        prize = promise(scene, *expeditions.prize_of(scene.game.fate, tale, ending))
        return words.text(f"fate_tab.expeditions.if_{ending}", chance=chances.get(ending, ""), prize=prize)

    return TaleChoice(
        safe=words.text(f"{key}.safe"),
        bold=words.text(f"{key}.bold"),
        if_safe=pays("safe"),
        if_won=pays("won"),
        if_lost=pays("lost"),
        note=words.text("fate_tab.expeditions.deadline", wait=Duration(wait)),
    )

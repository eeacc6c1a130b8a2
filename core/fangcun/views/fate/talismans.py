"""The book of talismans, the pity counters and the last draw."""

from fangcun.content.fate.fate import TALISMANS
from fangcun.fate import talismans
from fangcun.fate.fate import Fate
from fangcun.fate.talisman_levels import DrawnTalisman
from fangcun.fate.talismans import TalismansDrawn, talisman_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView
from fangcun.views.common.effects import effect_text
from fangcun.views.common.widgets import ItemAmount, cost
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import latest
from fangcun.views.fate.talisman_faces import (
    TalismanFace,
    TurnedTalisman,
    copies_view,
    face,
    grade_name,
    turned,
)
from fangcun.views.fate.talisman_sets import PaintingView, painting_view


class TalismanParams(Params):
    talisman: str | None = None
    """The talisman to show. None picks the best one owned."""


class TalismanDetail(View):
    face: TalismanFace
    effect: str
    copies: ProgressView | None
    """The copies collected towards the next level."""
    ink: int
    price: list[ItemAmount] | None
    strengthened: str = ""
    """The effect that it would have after paying `price`."""


class TalismansView(View):
    tokens: int
    pity: list[ProgressView]
    drawn: list[TurnedTalisman]
    painting: PaintingView | None
    book: list[TalismanFace]
    equipped: list[str]
    slots: int
    best: list[str]
    picked: TalismanDetail


def draw(context: ViewContext, params: TalismanParams) -> TalismansView:
    fate, translator = context.game.fate, context.translator
    last, best = latest(fate, TalismansDrawn), talismans.best_talismans(fate)
    picked = next(each for each in (params.talisman, *best, *TALISMANS) if each and each in TALISMANS)
    return TalismansView(
        tokens=fate.purse.tokens,
        pity=[
            ProgressView(
                1 - each.left / each.every,
                translator.text("fate_tab.talismans.pity", grade=grade_name(each.grade), count=each.left),
            )
            for each in reversed(talismans.pity(fate))
        ],
        drawn=[_turned(fate, translator, each) for each in last.draws] if last else [],
        painting=painting_view(fate, translator, last.painted if last else None),
        book=[_face(fate, translator, each) for each in reversed(TALISMANS)],
        equipped=list(fate.state.equipped),
        slots=talismans.slots(fate),
        best=best,
        picked=_detail(fate, translator, picked),
    )


def _face(fate: Fate, translator: Translator, talisman: str) -> TalismanFace:
    owned = fate.state.talismans.get(talisman)
    return face(translator, talisman, talisman_name(talisman), TALISMANS[talisman].grade, owned)


def _turned(fate: Fate, translator: Translator, drawn: DrawnTalisman) -> TurnedTalisman:
    effect = effect_text(translator, talismans.talisman_effect(fate, drawn.talisman))
    return turned(translator, drawn, _face(fate, translator, drawn.talisman), effect)


def _detail(fate: Fate, translator: Translator, talisman: str) -> TalismanDetail:
    shown, owned = _face(fate, translator, talisman), fate.state.talismans.get(talisman)
    effect = effect_text(translator, talismans.talisman_effect(fate, talisman))
    if owned is None:
        return TalismanDetail(shown, effect, None, 0, None)
    copies, price = copies_view(translator, owned), talismans.ink_price(fate, talisman)
    if not price:
        return TalismanDetail(shown, effect, copies, owned.ink, None)
    now, after = (talismans.talisman_effect(fate, talisman, more_ink) for more_ink in (0, 1))
    key = "fate_tab.talismans.at_limit" if after == now else "fate_tab.talismans.after_ink"
    strengthened = translator.text(key, effect=effect_text(translator, after))
    return TalismanDetail(shown, effect, copies, owned.ink, cost(fate.sect, translator, price), strengthened)

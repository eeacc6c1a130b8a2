"""The book of talismans, the pity counters and the last draw."""

from fangcun.content.fate.fate import TALISMANS
from fangcun.fate import odds, talismans
from fangcun.fate.fate import Fate
from fangcun.fate.talismans import DrawnTalisman, TalismansDrawn, talisman_name
from fangcun.kernel.messages import Amount, Message
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, progress_view
from fangcun.views.common.effects import effect_text
from fangcun.views.common.widgets import ItemAmount, cost
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import latest


class TalismanParams(Params):
    talisman: str | None = None
    """The talisman to show. None picks the best one owned."""


class TalismanFace(View):
    id: str
    name: str
    grade: int
    grade_name: str
    level: int
    """Its level, or 0 if the player has never drawn it."""


class TurnedTalisman(View):
    face: TalismanFace
    rarity: int
    result: str
    effect: str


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
                translator.text("fate_tab.talismans.pity", grade=_grade_name(each.grade), count=each.left),
            )
            for each in reversed(talismans.pity(fate))
        ],
        drawn=[_turned(fate, translator, each) for each in last.draws] if last else [],
        book=[_face(fate, translator, each) for each in reversed(TALISMANS)],
        equipped=list(fate.state.equipped),
        slots=talismans.slots(fate),
        best=best,
        picked=_detail(fate, translator, picked),
    )


def _grade_name(grade: int) -> Message:
    return odds.TALISMAN.name_of(odds.TALISMAN.lots[grade].id)


def _face(fate: Fate, translator: Translator, talisman: str) -> TalismanFace:
    owned, grade = fate.state.talismans.get(talisman), TALISMANS[talisman].grade
    name, level = translator.say(talisman_name(talisman)), talismans.level(owned) if owned else 0
    return TalismanFace(talisman, name, grade, translator.say(_grade_name(grade)), level)


def _turned(fate: Fate, translator: Translator, drawn: DrawnTalisman) -> TurnedTalisman:
    result = translator.text(f"fate_tab.talismans.{drawn.result}", level=drawn.level, qi=Amount(drawn.qi))
    effect = effect_text(translator, talismans.talisman_effect(fate, drawn.talisman))
    return TurnedTalisman(_face(fate, translator, drawn.talisman), drawn.rarity, result, effect)


def _detail(fate: Fate, translator: Translator, talisman: str) -> TalismanDetail:
    face, owned = _face(fate, translator, talisman), fate.state.talismans.get(talisman)
    effect = effect_text(translator, talismans.talisman_effect(fate, talisman))
    if owned is None:
        return TalismanDetail(face, effect, None, 0, None)
    needed, price = talismans.copies_for_next_level(owned), talismans.ink_price(fate, talisman)
    copies = progress_view(translator, owned.copies, needed) if needed else None
    if not price:
        return TalismanDetail(face, effect, copies, owned.ink, None)
    now, after = (talismans.talisman_effect(fate, talisman, more_ink) for more_ink in (0, 1))
    key = "fate_tab.talismans.at_limit" if after == now else "fate_tab.talismans.after_ink"
    strengthened = translator.text(key, effect=effect_text(translator, after))
    return TalismanDetail(face, effect, copies, owned.ink, cost(fate.sect, translator, price), strengthened)

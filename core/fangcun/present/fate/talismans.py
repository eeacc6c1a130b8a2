"""The book of talismans, the pity counters and the last draw."""

from fangcun.content.fate import TALISMANS
from fangcun.content.words import Words
from fangcun.fate import odds, talismans
from fangcun.fate.fate import Fate
from fangcun.fate.talismans import DrawnTalisman, TalismansDrawn, talisman_name
from fangcun.kernel.messages import Amount, Message
from fangcun.present.effects import effect_text
from fangcun.present.fate.prizes import latest
from fangcun.present.parts import ItemAmount, ProgressView, bill, progress_view
from fangcun.present.screen import Params, Scene, View


class TalismanParams(Params):
    talisman: str | None = None
    """With none, the best one owned."""


class TalismanFace(View):
    id: str
    name: str
    grade: int
    grade_name: str
    level: int
    """0 until it is drawn."""


class TurnedTalisman(View):
    face: TalismanFace
    rarity: int
    result: str
    effect: str


class TalismanDetail(View):
    face: TalismanFace
    effect: str
    copies: ProgressView | None
    """Towards the next level."""
    ink: int
    price: list[ItemAmount] | None
    strengthened: str = ""
    """What that price buys."""


class TalismansView(View):
    tokens: int
    pity: list[ProgressView]
    drawn: list[TurnedTalisman]
    book: list[TalismanFace]
    equipped: list[str]
    slots: int
    best: list[str]
    picked: TalismanDetail


def draw(scene: Scene, params: TalismanParams) -> TalismansView:
    fate, words = scene.game.fate, scene.words
    last, best = latest(fate, TalismansDrawn), talismans.best_talismans(fate)
    picked = next(each for each in (params.talisman, *best, *TALISMANS) if each and each in TALISMANS)
    return TalismansView(
        tokens=fate.purse.tokens,
        pity=[
            ProgressView(
                1 - each.left / each.every,
                words.text("fate_tab.talismans.pity", grade=_grade_name(each.grade), count=each.left),
            )
            for each in reversed(talismans.pity(fate))
        ],
        drawn=[_turned(fate, words, each) for each in last.draws] if last else [],
        book=[_face(fate, words, each) for each in reversed(TALISMANS)],
        equipped=list(fate.state.equipped),
        slots=talismans.slots(fate),
        best=best,
        picked=_detail(fate, words, picked),
    )


def _grade_name(grade: int) -> Message:
    return odds.TALISMAN.name_of(odds.TALISMAN.lots[grade].id)


def _face(fate: Fate, words: Words, talisman: str) -> TalismanFace:
    owned, grade = fate.state.talismans.get(talisman), TALISMANS[talisman].grade
    name, level = words.say(talisman_name(talisman)), talismans.level(owned) if owned else 0
    return TalismanFace(talisman, name, grade, words.say(_grade_name(grade)), level)


def _turned(fate: Fate, words: Words, drawn: DrawnTalisman) -> TurnedTalisman:
    result = words.text(f"fate_tab.talismans.{drawn.result}", level=drawn.level, qi=Amount(drawn.qi))
    effect = effect_text(words, talismans.talisman_effect(fate, drawn.talisman))
    return TurnedTalisman(_face(fate, words, drawn.talisman), drawn.rarity, result, effect)


def _detail(fate: Fate, words: Words, talisman: str) -> TalismanDetail:
    face, owned = _face(fate, words, talisman), fate.state.talismans.get(talisman)
    effect = effect_text(words, talismans.talisman_effect(fate, talisman))
    if owned is None:
        return TalismanDetail(face, effect, None, 0, None)
    needed, price = talismans.copies_for_next_level(owned), talismans.ink_price(fate, talisman)
    copies = progress_view(words, owned.copies, needed) if needed else None
    if not price:
        return TalismanDetail(face, effect, copies, owned.ink, None)
    now, after = (talismans.talisman_effect(fate, talisman, more_ink) for more_ink in (0, 1))
    key = "fate_tab.talismans.at_limit" if after == now else "fate_tab.talismans.after_ink"
    strengthened = words.text(key, effect=effect_text(words, after))
    return TalismanDetail(face, effect, copies, owned.ink, bill(fate.sect, words, price), strengthened)

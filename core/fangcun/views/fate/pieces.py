"""A pill or an artifact, as a tile and in full."""

from fangcun.content.common.stats import Effect
from fangcun.content.fate.pieces import AFFIXES, PieceKind
from fangcun.fate import artifacts, odds, pieces, pills
from fangcun.fate.bonuses import held_at_limit
from fangcun.fate.fate import Fate
from fangcun.fate.state import AffixRoll, Piece
from fangcun.kernel.messages import Duration
from fangcun.kernel.modifiers import ALL
from fangcun.sect.disciples.names import name_of
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import joined
from fangcun.views.common.effects import effect_text, scope_name
from fangcun.views.common.widgets import ItemAmount, cost


class PieceTile(View):
    id: int
    form: str
    name: str
    grade: int
    grade_name: str
    rarity: int
    score: int
    locked: bool
    wanted: bool
    wearer: str | None


class VirtueView(View):
    name: str
    grade: int
    grade_name: str
    effect: str


class AffixSet(View):
    base: str
    """What the form does by itself."""
    affixes: list[VirtueView]
    score: int
    rarity: int
    notes: list[str]
    """How long a pill lasts, and which of its effects would be capped once the piece is in use."""


class PieceDetail(View):
    tile: PieceTile
    wearer: int | None
    now: AffixSet
    offer: AffixSet | None
    price: list[ItemAmount]
    """The price of a consecration. `price_holding` is the price when one affix is held."""
    price_holding: list[ItemAmount]


def affix_grade_name(translator: Translator, grade: int) -> str:
    return translator.say(odds.AFFIX_GRADE.name_of(odds.AFFIX_GRADE.lots[grade].id))


def affix_grade_names(translator: Translator) -> list[str]:
    return [affix_grade_name(translator, grade) for grade in range(len(odds.AFFIX_GRADE.lots))]


def affix_labels(translator: Translator, kind: PieceKind) -> dict[str, str]:
    """A label for each affix that a filter can ask for.

    It names the stat, but no amount, since that varies.
    """
    return {
        each.id: joined(
            translator, translator.say(odds.AFFIX[kind].name_of(each.id)), _stat_text(translator, each.effect)
        )
        for each in AFFIXES[kind].values()
    }


def _stat_text(translator: Translator, effect: Effect) -> str:
    stat = translator.text(f"stat.{effect.stat}")
    if effect.scope == ALL:
        return stat
    return translator.text("effect.scoped", change=stat, scope=scope_name(effect.scope))


def piece_tile(fate: Fate, translator: Translator, piece: Piece) -> PieceTile:
    grade = pieces.best_grade(piece.affixes)
    wearer = None if piece.wearer is None else translator.say(name_of(fate.sect.roster[piece.wearer].name))
    return PieceTile(
        id=piece.id,
        form=piece.form,
        name=translator.say(pieces.form_name(piece.form)),
        grade=grade,
        grade_name=affix_grade_name(translator, grade),
        rarity=pieces.rarity(piece.affixes),
        score=pieces.score(piece),
        locked=piece.locked,
        wanted=pieces.matches(pieces.sieve_of(fate, pieces.kind_of(piece)), piece.affixes),
        wearer=wearer,
    )


def piece_detail(fate: Fate, translator: Translator, piece: Piece) -> PieceDetail:
    def price(holding: bool) -> list[ItemAmount]:
        if pieces.kind_of(piece) == "pill":
            return []
        return cost(fate.sect, translator, artifacts.consecration_price(fate, piece, holding))

    now = _affix_set(fate, translator, piece, piece.affixes)
    offer = _affix_set(fate, translator, piece, piece.offer) if piece.offer else None
    return PieceDetail(
        piece_tile(fate, translator, piece), piece.wearer, now, offer, price(False), price(True)
    )


def _affix_set(fate: Fate, translator: Translator, piece: Piece, affixes: list[AffixRoll]) -> AffixSet:
    def effect(virtue: pieces.Virtue) -> str:
        text = effect_text(translator, virtue.effect)
        return translator.text("fate_tab.vault.personal", effect=text) if virtue.personal else text

    base, *others = pieces.virtues(fate, piece, affixes)
    lines = [
        VirtueView(
            translator.say(each.name), roll.grade, affix_grade_name(translator, roll.grade), effect(each)
        )
        for each, roll in zip(others, affixes, strict=True)
    ]
    notes = _notes(fate, translator, piece, [base, *others])
    return AffixSet(effect(base), lines, pieces.score(piece, affixes), pieces.rarity(affixes), notes)


def _notes(fate: Fate, translator: Translator, piece: Piece, virtues: list[pieces.Virtue]) -> list[str]:
    if pieces.kind_of(piece) == "pill":
        notes = [translator.text("fate_tab.vault.lasts", wait=Duration(pills.pill_ms(fate)))]
        beside = pills.pill_effects(fate)
    else:
        notes = []
        beside = [each for other, gifts in fate.shared_effects.items() if other != piece.id for each in gifts]
    shared = held_at_limit([each.effect for each in virtues if not each.personal], beside)
    personal = held_at_limit([each.effect for each in virtues if each.personal])
    limits = [effect_text(translator, each) for each in shared + personal]
    return notes + [translator.text("fate_tab.vault.at_limit", effect=limit) for limit in limits]

"""A pill or an artifact, as a tile and in full."""

from fangcun.content.pieces import AFFIXES, PieceKind
from fangcun.content.words import Words
from fangcun.fate import artifacts, odds, pieces
from fangcun.fate.fate import Fate
from fangcun.fate.state import AffixRoll, Piece
from fangcun.present.effects import effect_text
from fangcun.present.parts import ItemAmount, bill, joined
from fangcun.present.screen import View
from fangcun.sect.names import name_of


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


class PieceDetail(View):
    tile: PieceTile
    wearer: int | None
    now: AffixSet
    offer: AffixSet | None
    price: list[ItemAmount]
    """Of a consecration."""
    price_holding: list[ItemAmount]


def affix_grade_name(words: Words, grade: int) -> str:
    return words.say(odds.AFFIX_GRADE.name_of(odds.AFFIX_GRADE.lots[grade].id))


def affix_grade_names(words: Words) -> list[str]:
    return [affix_grade_name(words, grade) for grade in range(len(odds.AFFIX_GRADE.lots))]


def affix_labels(words: Words, kind: PieceKind) -> dict[str, str]:
    """Each affix that a filter can want, with what it does."""
    return {
        each.id: joined(words, words.say(odds.AFFIX[kind].name_of(each.id)), effect_text(words, each.effect))
        for each in AFFIXES[kind].values()
    }


def piece_tile(fate: Fate, words: Words, piece: Piece) -> PieceTile:
    grade = pieces.best_grade(piece.affixes)
    wearer = None if piece.wearer is None else words.say(name_of(fate.sect.roster[piece.wearer].name))
    return PieceTile(
        id=piece.id,
        form=piece.form,
        name=words.say(pieces.form_name(piece.form)),
        grade=grade,
        grade_name=affix_grade_name(words, grade),
        rarity=pieces.rarity(piece.affixes),
        score=pieces.score(piece),
        locked=piece.locked,
        wanted=pieces.matches(pieces.sieve_of(fate, pieces.kind_of(piece)), piece.affixes),
        wearer=wearer,
    )


def piece_detail(fate: Fate, words: Words, piece: Piece) -> PieceDetail:
    def price(holding: bool) -> list[ItemAmount]:
        if pieces.kind_of(piece) == "pill":
            return []
        return bill(fate.sect, words, artifacts.consecration_price(fate, piece, holding))

    now = _affix_set(fate, words, piece, piece.affixes)
    offer = _affix_set(fate, words, piece, piece.offer) if piece.offer else None
    return PieceDetail(piece_tile(fate, words, piece), piece.wearer, now, offer, price(False), price(True))


def _affix_set(fate: Fate, words: Words, piece: Piece, affixes: list[AffixRoll]) -> AffixSet:
    def effect(virtue: pieces.Virtue) -> str:
        text = effect_text(words, virtue.effect)
        return words.text("fate_tab.vault.personal", effect=text) if virtue.personal else text

    base, *rest = pieces.virtues(fate, piece, affixes)
    lines = [
        VirtueView(words.say(each.name), roll.grade, affix_grade_name(words, roll.grade), effect(each))
        for each, roll in zip(rest, affixes, strict=True)
    ]
    return AffixSet(effect(base), lines, pieces.score(piece, affixes), pieces.rarity(affixes))

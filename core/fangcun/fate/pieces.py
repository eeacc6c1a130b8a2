"""Queries on pills and artifacts: what one does, how good it is, and whether a filter wants it."""

from decimal import Decimal
from typing import NamedTuple

from msgspec.structs import replace

from fangcun.content.common.stats import STATS, Effect
from fangcun.content.fate.pieces import AFFIXES, FORMS, PieceKind
from fangcun.fate import odds
from fangcun.fate.bonuses import at_strength
from fangcun.fate.fate import Fate
from fangcun.fate.state import AffixRoll, Piece, Sieve
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.modifiers import ALL
from fangcun.kernel.numbers import ONE

_GRADES = odds.AFFIX_GRADE.lots


class Virtue(NamedTuple):
    """One effect of a pill or artifact, at the strength that it really has."""

    name: Message
    grade: int | None
    """The grade of its affix, or None for the effect of the form itself."""
    effect: Effect
    personal: bool
    """Whether it helps the wearer alone."""


def kind_of(piece: Piece) -> PieceKind:
    return FORMS[piece.form].kind


def form_name(form: str) -> Message:
    return Message(f"form.{form}")


def find_piece(fate: Fate, number: int, kind: PieceKind | None = None) -> Piece:
    for piece in fate.state.pieces:
        if piece.id == number and kind in (None, kind_of(piece)):
            return piece
    raise Refused(f"fate.refused.no_{kind or 'piece'}")


def best_grade(affixes: list[AffixRoll]) -> int:
    return max(roll.grade for roll in affixes)


def rarity(affixes: list[AffixRoll]) -> int:
    return _GRADES[best_grade(affixes)].rarity


def score(piece: Piece, affixes: list[AffixRoll] | None = None) -> int:
    """A number for comparing pieces of one kind. Pass `piece.offer` to score a consecration."""
    strength = sum((_GRADES[roll.grade].strength for roll in affixes or piece.affixes), ONE)
    return int(strength * FORMS[piece.form].potency * 100)


def sieve_of(fate: Fate, kind: PieceKind) -> Sieve:
    return fate.state.sieves.get(kind) or Sieve()


def checked_sieve(kind: PieceKind, sieve: Sieve) -> Sieve:
    """A copy of a filter without repeated affixes. Raises `Refused` if it names one that cannot occur."""
    for affix in sieve.wanted:
        if affix not in AFFIXES[kind]:
            raise Refused("fate.refused.no_affix", id=affix[:80])
    return replace(sieve, wanted=list(dict.fromkeys(sieve.wanted)))


def matches(sieve: Sieve, affixes: list[AffixRoll]) -> bool:
    return len(affixes) >= sieve.least_affixes and any(
        roll.grade >= sieve.least_grade and (not sieve.wanted or roll.affix in sieve.wanted)
        for roll in affixes
    )


def virtues(fate: Fate, piece: Piece, affixes: list[AffixRoll] | None = None) -> list[Virtue]:
    """A piece's effects: that of its form, then one for each affix.

    What an artifact gives the whole sect is scaled down as seats open, since more disciples wear one.
    """
    form, powers = FORMS[piece.form], fate.state.powers
    power = form.potency * (powers.pill if form.kind == "pill" else powers.artifact)

    def virtue(name: Message, grade: int | None, effect: Effect) -> Virtue:
        strength = power if grade is None else power * _GRADES[grade].strength
        worn = form.kind == "artifact"
        personal = worn and STATS[effect.stat].subject == "disciple" and effect.scope == ALL
        if worn and not personal:
            strength *= powers.seat_share
        return Virtue(name, grade, at_strength(effect, strength), personal)

    return [
        virtue(form_name(form.id), None, form.effect),
        *(
            virtue(
                odds.AFFIX[form.kind].name_of(roll.affix), roll.grade, AFFIXES[form.kind][roll.affix].effect
            )
            for roll in affixes or piece.affixes
        ),
    ]


def roll_affixes(fate: Fate, kind: PieceKind, held: AffixRoll | None = None) -> list[AffixRoll]:
    """Roll affixes that are all different. A `held` affix comes first, and counts as one of them."""
    count = odds.AFFIX_COUNT[kind].draw(fate).count
    rolls = [AffixRoll(held.affix, held.grade)] if held else []
    while len(rolls) < count:
        affix = odds.AFFIX[kind].draw(fate).id
        if all(roll.affix != affix for roll in rolls):
            rolls.append(AffixRoll(affix, _GRADES.index(odds.AFFIX_GRADE.draw(fate))))
    return rolls


def share_of(materials: dict[str, Decimal], share: Decimal) -> dict[str, Decimal]:
    return {item: materials[item] * share for item in sorted(materials)}

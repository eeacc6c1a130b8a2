"""Pills and artifacts: their forms, and the affixes that they roll."""

from decimal import Decimal
from typing import Literal, get_args

from fangcun.content.common.stats import Effect
from fangcun.content.fate.fate import Lot
from fangcun.content.table import Record, Row, constants, table

PieceKind = Literal["pill", "artifact"]
PIECE_KINDS: tuple[PieceKind, ...] = get_args(PieceKind)


class Form(Row):
    kind: PieceKind
    hall: str
    """The hall that must be built before this can be made."""
    minutes: int
    items: dict[str, int]
    """What it costs, in minutes' output of each item."""
    potency: Decimal
    effect: Effect


class Affix(Lot, kw_only=True):
    effect: Effect


class AffixGrade(Lot, kw_only=True):
    strength: Decimal


class AffixCount(Lot, kw_only=True):
    count: int


class PieceRules(Record):
    least_minutes: int
    vault: int
    pills_at_once: int
    pill_minutes: int
    salvage: Decimal
    most_salvage: Decimal
    ascension_return: Decimal
    reroll_share: Decimal
    hold_factor: int


PIECES = constants("piece_rules", PieceRules)
FORMS = table("form", Form)
AFFIX_GRADES = table("affix_grade", AffixGrade)
AFFIXES: dict[PieceKind, dict[str, Affix]] = {kind: table(f"{kind}_affix", Affix) for kind in PIECE_KINDS}
AFFIX_COUNTS: dict[PieceKind, dict[str, AffixCount]] = {
    kind: table(f"{kind}_count", AffixCount) for kind in PIECE_KINDS
}


def most_affixes(kind: PieceKind) -> int:
    return max(each.count for each in AFFIX_COUNTS[kind].values())

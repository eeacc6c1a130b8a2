"""Wearing artifacts, consecrating them anew, and what becomes of one when its wearer ascends."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from fangcun.content.common.stats import Effect
from fangcun.content.fate.pieces import FORMS, PIECES
from fangcun.fate import echoed_artifacts, vault
from fangcun.fate.bonuses import combined
from fangcun.fate.fate import Fate
from fangcun.fate.furnaces import form_price
from fangcun.fate.pieces import find_piece, form_name, rarity, roll_affixes, virtues
from fangcun.fate.state import AffixRoll, Piece
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples.roster import Ascended

feature = Feature[Fate]()


class WearArtifact(Command, tag="wear_artifact"):
    """Give an artifact to a disciple, whose old one goes to the vault. With no disciple, take it off."""

    piece: int
    disciple: int | None


class Consecrate(Command, tag="consecrate"):
    """Roll new affixes as an offer, in place of any earlier offer. `hold` is the index of one to keep."""

    piece: int
    hold: Annotated[int, Meta(ge=0, le=3)] | None = None


class ChooseAffixes(Command, tag="choose_affixes"):
    """Settle a consecration: take the offered affixes if `new`, or else keep the old ones."""

    piece: int
    new: bool


class ArtifactWorn(Event, tag="artifact_worn"):
    piece: int
    disciple: int


class Consecrated(Event, tag="consecrated"):
    piece: int
    old: list[AffixRoll]
    offer: list[AffixRoll]
    rarity: int


def worn_by(fate: Fate, disciple: int) -> Piece | None:
    return next((piece for piece in fate.state.pieces if piece.wearer == disciple), None)


def consecration_price(fate: Fate, piece: Piece, holding: bool = False) -> dict[str, Decimal]:
    share = PIECES.reroll_share * (PIECES.hold_factor if holding else 1) / fate.sect.stat("reroll_thrift")
    return form_price(fate, FORMS[piece.form], share)


@feature.command(WearArtifact)
def wear(fate: Fate, command: WearArtifact) -> None:
    piece = find_piece(fate, command.piece, "artifact")
    if command.disciple is None:
        _take_off(fate, piece)
    else:
        disciple = fate.sect.disciple(command.disciple)
        for old in (piece, worn_by(fate, disciple.id)):
            if old:
                _take_off(fate, old)
        piece.wearer = disciple.id
        _publish_piece(fate, piece)
        fate.world.report(ArtifactWorn(piece.id, disciple.id))
    _publish_shared(fate)


@feature.command(Consecrate)
def consecrate(fate: Fate, command: Consecrate) -> None:
    piece, hold = find_piece(fate, command.piece, "artifact"), command.hold
    if hold is not None and hold >= len(piece.affixes):
        raise Refused("fate.refused.no_affix", id=hold + 1)
    fate.sect.pay(items=consecration_price(fate, piece, hold is not None))
    piece.offer = roll_affixes(fate, "artifact", None if hold is None else piece.affixes[hold])
    fate.world.report(Consecrated(piece.id, piece.affixes, piece.offer, rarity(piece.offer)))


@feature.command(ChooseAffixes)
def choose_affixes(fate: Fate, command: ChooseAffixes) -> None:
    piece = find_piece(fate, command.piece, "artifact")
    if piece.offer is None:
        raise Refused("fate.refused.no_offer", name=form_name(piece.form))
    offer, piece.offer = piece.offer, None
    if command.new:
        piece.affixes = offer
        if piece.wearer is not None:
            _publish_piece(fate, piece)
            _publish_shared(fate)


@feature.reaction(Ascended)
def _leave_behind(fate: Fate, event: Ascended) -> None:
    """Salvage the artifact of a disciple who ascends, and keep what it gave the whole sect.

    It goes back to the vault whole if it is locked, or if by-products have not opened yet.
    """
    if piece := worn_by(fate, event.who.id):
        echoed_artifacts.keep(fate, fate.shared_effects[piece.id], shared_effects(fate))
        _take_off(fate, piece)
        if not piece.locked and fate.sect.has("byproducts"):
            vault.melt(fate, [piece], PIECES.ascension_return, "ascension")
        _publish_shared(fate)


@feature.opener
def publish(fate: Fate) -> None:
    for piece in fate.state.pieces:
        if piece.wearer is not None:
            _publish_piece(fate, piece)
    _publish_shared(fate)


def _take_off(fate: Fate, piece: Piece) -> None:
    if piece.wearer is not None:
        fate.world.modifiers.replace(f"fate/worn/{piece.wearer}")
        fate.shared_effects.pop(piece.id, None)
        piece.wearer = None


def _publish_piece(fate: Fate, piece: Piece) -> None:
    lines, source, scope = virtues(fate, piece), form_name(piece.form), f"disciple:{piece.wearer}"
    own = combined(line.effect for line in lines if line.personal)
    fate.world.modifiers.replace(f"fate/worn/{piece.wearer}", [each.modifier(source, scope) for each in own])
    fate.shared_effects[piece.id] = [line.effect for line in lines if not line.personal]


def shared_effects(fate: Fate) -> list[Effect]:
    """What all worn artifacts together give the sect."""
    return combined(effect for _, effects in sorted(fate.shared_effects.items()) for effect in effects)


def _publish_shared(fate: Fate) -> None:
    source, effects = Message("fate.source.artifacts"), echoed_artifacts.topped_up(fate, shared_effects(fate))
    fate.world.modifiers.replace("fate/artifacts", [each.modifier(source) for each in effects])

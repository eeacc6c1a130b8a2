"""The store of pills and artifacts: its room, locks, filters and salvage."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.fate.pieces import PIECES, PieceKind
from fangcun.fate.fate import Fate
from fangcun.fate.pieces import (
    checked_sieve,
    find_piece,
    form_name,
    kind_of,
    matches,
    score,
    share_of,
    sieve_of,
)
from fangcun.fate.state import Piece, Sieve
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command, Event
from fangcun.sect.prices import summed

SalvageCause = Literal["chosen", "filter", "overflow", "ascension"]

feature = Feature[Fate]()


class LockPiece(Command, tag="lock_piece"):
    piece: int
    locked: bool


class SetSieve(Command, tag="set_sieve"):
    kind: PieceKind
    sieve: Sieve


class SalvagePieces(Command, tag="salvage_pieces"):
    """Salvage all of these pieces. The command is refused if any is locked or worn."""

    pieces: Annotated[list[int], Meta(min_length=1, max_length=1000)]


class SalvageUnwanted(Command, tag="salvage_unwanted"):
    """Salvage every unlocked, unworn piece of a kind that its filter does not want."""

    kind: PieceKind


class PiecesSalvaged(Event, tag="pieces_salvaged"):
    pieces: list[int]
    items: dict[str, Decimal]
    cause: SalvageCause

    def weight(self) -> int:
        return len(self.pieces)


def room(fate: Fate) -> int:
    """How many pieces of each kind the vault holds. A worn artifact takes no room."""
    return int(fate.sect.stat("vault", Decimal(PIECES.vault)))


def stored(fate: Fate, kind: PieceKind) -> list[Piece]:
    return [piece for piece in fate.state.pieces if piece.wearer is None and kind_of(piece) == kind]


def is_locked_full(fate: Fate, kind: PieceKind) -> bool:
    """Whether locked pieces take all the room, so that nothing could make way for a new one."""
    return sum(piece.locked for piece in stored(fate, kind)) >= room(fate)


def unwanted(fate: Fate, kind: PieceKind) -> list[Piece]:
    sieve = sieve_of(fate, kind)
    return [piece for piece in stored(fate, kind) if not piece.locked and not matches(sieve, piece.affixes)]


def salvage_share(fate: Fate) -> Decimal:
    """The share of its materials that a salvaged piece returns. It is below 1, so no loop can make items."""
    return min(PIECES.most_salvage, fate.sect.stat("salvage", PIECES.salvage))


def admit(fate: Fate, piece: Piece) -> None:
    """Store a new piece. If the vault is full, salvage the unwanted first, from the lowest score up."""
    kind = kind_of(piece)
    sieve = sieve_of(fate, kind)
    fate.state.pieces.append(piece)
    if sieve.salvage_on_arrival and not matches(sieve, piece.affixes):
        melt(fate, [piece], salvage_share(fate), "filter")
    held = stored(fate, kind)
    if (excess := len(held) - room(fate)) > 0:
        loose = sorted(
            (each for each in held if not each.locked),
            key=lambda each: (each.offer is not None, matches(sieve, each.affixes), score(each)),
        )
        if loose:
            melt(fate, loose[:excess], salvage_share(fate), "overflow")


def melt(fate: Fate, pieces: Sequence[Piece], share: Decimal, cause: SalvageCause) -> None:
    items = summed(share_of(piece.materials, share) for piece in pieces)
    gone = [piece.id for piece in pieces]
    fate.state.pieces = [piece for piece in fate.state.pieces if piece.id not in gone]
    fate.sect.add_items(items)
    fate.world.report(PiecesSalvaged(gone, items, cause))


@feature.command(LockPiece)
def lock(fate: Fate, command: LockPiece) -> None:
    find_piece(fate, command.piece).locked = command.locked


@feature.command(SetSieve)
def set_sieve(fate: Fate, command: SetSieve) -> None:
    fate.state.sieves[command.kind] = checked_sieve(command.kind, command.sieve)


@feature.command(SalvagePieces)
def salvage(fate: Fate, command: SalvagePieces) -> None:
    pieces = [find_piece(fate, number) for number in dict.fromkeys(command.pieces)]
    for piece in pieces:
        if piece.locked or piece.wearer is not None:
            raise Refused("fate.refused.protected", name=form_name(piece.form))
    melt(fate, pieces, salvage_share(fate), "chosen")


@feature.command(SalvageUnwanted)
def salvage_unwanted(fate: Fate, command: SalvageUnwanted) -> None:
    pieces = unwanted(fate, command.kind)
    if not pieces:
        raise Refused("fate.refused.nothing_unwanted")
    melt(fate, pieces, salvage_share(fate), "filter")

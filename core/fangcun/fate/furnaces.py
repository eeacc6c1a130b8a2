"""Making pills and artifacts: one furnace for each kind, one batch at a time."""

from decimal import Decimal

from fangcun.content.fate.pieces import FORMS, PIECE_KINDS, PIECES, Form, PieceKind
from fangcun.content.realms.realms import REALMS
from fangcun.fate import odds, vault
from fangcun.fate.fate import Fate
from fangcun.fate.pieces import rarity, roll_affixes
from fangcun.fate.state import AffixRoll, Firing, Piece
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Refused
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples.duties import seat_share
from fangcun.sect.prices import goods

feature = Feature[Fate]()


class StartFiring(Command, tag="start_firing"):
    form: str


class OpenFurnace(Command, tag="open_furnace"):
    """Reveal what a furnace has made. The pieces are already in the vault, whether or not it is opened."""

    kind: PieceKind


class FiringStarted(Event, tag="firing_started"):
    form: str


class PillRefined(Event, tag="pill_refined"):
    piece: int
    form: str
    affixes: list[AffixRoll]
    rarity: int


class ArtifactForged(Event, tag="artifact_forged"):
    piece: int
    form: str
    affixes: list[AffixRoll]
    rarity: int


def open_forms(fate: Fate, kind: PieceKind) -> list[Form]:
    """The forms that the sect has the halls to make, weakest first."""
    return [form for form in FORMS.values() if form.kind == kind and form.hall in fate.sect.state.halls]


def form_price(fate: Fate, form: Form, share: Decimal = ONE) -> dict[str, Decimal]:
    """The items that a batch costs. Every disciple needs an artifact, so those cost less as seats open."""
    sect = fate.sect
    if form.kind == "artifact":
        share *= seat_share(sect)
    level = REALMS[sect.state.realm].goods_level
    return {item: goods(item, level, minutes * share) for item, minutes in form.items.items()}


def firing_ms(fate: Fate, form: Form) -> int:
    return max(
        PIECES.least_minutes * MINUTE, int(form.minutes * MINUTE / fate.sect.stat(f"{form.kind}_speed"))
    )


def done_in(fate: Fate, kind: PieceKind) -> int | None:
    """The milliseconds until the batch is done, or None while the furnace is idle."""
    return fate.time_left(f"firing:{kind}")


def unseen(fate: Fate, kind: PieceKind) -> list[Piece]:
    opened = fate.state.opened.get(kind, 0)
    return [piece for piece in vault.stored(fate, kind) if piece.id > opened]


def unseen_draws(fate: Fate) -> odds.UnseenDraws:
    """The draws behind pieces that the player has not seen.

    The record of luck hides them, to spoil nothing.
    """
    draws = []
    for kind in PIECE_KINDS:
        counts = odds.AFFIX_COUNT[kind]
        for piece in unseen(fate, kind):
            draws += [(counts.name, lot.id) for lot in counts.lots if lot.count == len(piece.affixes)]
            for roll in piece.affixes:
                draws.append((odds.AFFIX[kind].name, roll.affix))
                draws.append((odds.AFFIX_GRADE.name, odds.AFFIX_GRADE.lots[roll.grade].id))
    return draws


@feature.command(OpenFurnace)
def open_furnace(fate: Fate, command: OpenFurnace) -> None:
    fate.state.opened[command.kind] = fate.state.serial


@feature.command(StartFiring)
def start_firing(fate: Fate, command: StartFiring) -> None:
    if command.form not in FORMS:
        raise Refused("fate.refused.no_form", id=command.form[:80])
    form = FORMS[command.form]
    fate.sect.built_hall(form.hall)
    if (wait := done_in(fate, form.kind)) is not None:
        raise Refused("fate.refused.furnace_busy", wait=Duration(wait))
    if vault.is_locked_full(fate, form.kind):
        raise Refused("fate.refused.vault_locked")
    price = form_price(fate, form)
    fate.sect.pay(items=price)
    fate.state.firings[form.kind] = Firing(form.id, fate.now, price)
    fate.start_timer(f"firing:{form.kind}", firing_ms(fate, form))
    fate.world.report(FiringStarted(form.id))


@feature.timer("firing", subjects=lambda fate: set(fate.state.firings))
def _finish(fate: Fate, subject: str) -> None:
    kind: PieceKind = "pill" if subject == "pill" else "artifact"
    firing = fate.state.firings.pop(kind)
    piece = Piece(fate.next_id(), firing.form, roll_affixes(fate, kind), firing.materials)
    made = PillRefined if kind == "pill" else ArtifactForged
    fate.world.report(made(piece.id, piece.form, piece.affixes, rarity(piece.affixes)))
    vault.admit(fate, piece)

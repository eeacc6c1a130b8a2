"""Taking a pill, which helps the whole sect for some hours."""

from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.fate.pieces import PIECES
from fangcun.fate.bonuses import combined
from fangcun.fate.fate import Fate
from fangcun.fate.pieces import find_piece, virtues
from fangcun.fate.state import Piece
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, Refused
from fangcun.kernel.records import Command, Event

feature = Feature[Fate]()


class TakePill(Command, tag="take_pill"):
    piece: int


class PillTaken(Event, tag="pill_taken"):
    piece: int
    form: str


def pill_ms(fate: Fate) -> int:
    """How long one taken now would last."""
    return int(fate.sect.stat("pill_time", Decimal(PIECES.pill_minutes * MINUTE)))


def wears_off_in(fate: Fate, pill: Piece) -> int:
    return fate.time_left(f"pill:{pill.id}") or 0


def can_take_more(fate: Fate) -> bool:
    return len(fate.state.taken) < PIECES.pills_at_once


def room_for_one_in(fate: Fate) -> int:
    """Milliseconds until the first of the pills at work wears off."""
    return min(wears_off_in(fate, pill) for pill in fate.state.taken)


def pill_effects(fate: Fate) -> list[Effect]:
    """The combined effects of all the pills at work."""
    return combined(virtue.effect for pill in fate.state.taken for virtue in virtues(fate, pill))


@feature.command(TakePill)
def take(fate: Fate, command: TakePill) -> None:
    pill = find_piece(fate, command.piece, "pill")
    if not can_take_more(fate):
        wait = Duration(room_for_one_in(fate))
        raise Refused("fate.refused.too_many_pills", count=PIECES.pills_at_once, wait=wait)
    fate.state.pieces.remove(pill)
    fate.state.taken.append(pill)
    fate.start_timer(f"pill:{pill.id}", pill_ms(fate))
    publish(fate)
    fate.world.report(PillTaken(pill.id, pill.form))


@feature.timer("pill", subjects=lambda fate: {str(pill.id) for pill in fate.state.taken})
def _wear_off(fate: Fate, number: str) -> None:
    fate.state.taken = [pill for pill in fate.state.taken if pill.id != int(number)]
    publish(fate)


@feature.opener
def publish(fate: Fate) -> None:
    source = Message("fate.source.pills")
    fate.world.modifiers.replace("fate/pills", [effect.modifier(source) for effect in pill_effects(fate)])

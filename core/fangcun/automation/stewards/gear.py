"""The template for gear: whoever wears nothing takes the best free artifact."""

from decimal import Decimal
from typing import Literal

from fangcun.automation.steps import Action, Step, Wait
from fangcun.fate.artifacts import WearArtifact
from fangcun.fate.fate import Fate
from fangcun.fate.pieces import form_name, score, virtues
from fangcun.fate.state import Piece
from fangcun.fate.vault import stored
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ZERO
from fangcun.sect.disciples.names import name_of

Gear = Literal["none", "strongest", "work", "craft", "study", "training"]
"""How artifacts are ranked: by their score, or by what they do for one stat."""


def gear_step(fate: Fate, gear: Gear) -> Step | None:
    """Hand out free artifacts, or return None if nobody needs one.

    The newest disciples get the best, since they will wear them longest.
    """
    if gear == "none":
        return None
    wearers = {piece.wearer for piece in fate.state.pieces}
    bare = [each for each in reversed(fate.sect.state.disciples) if each.id not in wearers]
    if not bare:
        return None
    in_vault = stored(fate, "artifact")
    free = [piece for piece in in_vault if not piece.locked]
    if not free:
        return Wait(message("rest.gear_locked" if in_vault else "rest.no_gear", count=len(bare)))
    free.sort(key=lambda piece: (_merit(fate, piece, gear), score(piece)), reverse=True)
    pairs = list(zip(bare, free, strict=False))
    what = message("deed.outfit_many", count=len(pairs))
    if len(pairs) == 1:
        what = message("deed.outfit", name=name_of(bare[0].name), form=form_name(free[0].form))
    why = message("why.gear", gear=Message(f"gear.{gear}"))
    return Action([WearArtifact(piece.id, disciple.id) for disciple, piece in pairs], what, why)


def _merit(fate: Fate, piece: Piece, gear: Gear) -> Decimal:
    return sum((each.effect.value - 1 for each in virtues(fate, piece) if each.effect.stat == gear), ZERO)

"""The level screen: the throw on the table, and where each choice would leave the player's chance."""

from fangcun.sidegames.dice.content.records import BlessingId, CallId
from fangcun.sidegames.dice.rules import moves, suspicion
from fangcun.sidegames.dice.rules.conditions import BIT
from fangcun.sidegames.dice.rules.faces import distinct_faces
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.outlook import Outlook, swapped
from fangcun.sidegames.dice.rules.state import Sleeved, Throw
from fangcun.sidegames.dice.views.pieces import DiceOdds, odds_view, why_not
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceTrick(View):
    """A nudge or a palm: the die in `slot` would give way to this face."""

    slot: int
    face: int
    """A face of that die for a nudge, and of the spare die for a palm."""
    score: int
    calls: list[CallId]
    risk: int
    odds: DiceOdds


class DiceLying(View):
    faces: list[int]
    rolling: bool
    score: int
    calls: list[CallId]
    nudges: list[list[DiceTrick]]
    """For each die on the table, a choice for each other face that it has, the lowest first."""


class DiceSleeved(View):
    slot: int
    face: int
    uses: int
    palms: list[DiceTrick]
    """A choice for each die on the table that it could replace now."""


class DiceHeldBlessing(View):
    id: BlessingId
    name: str
    about: str
    why_not: str | None
    odds: DiceOdds | None
    outcome: str | None
    """What the throw would score, where that is known beforehand."""


def lying_view(odds: Outlook, throw: Throw) -> DiceLying:
    nudges = [_nudges(odds, at) if throw.rolling else [] for at in range(len(throw.faces))]
    score, calls = odds.scores()[odds.lying], odds.calls_made(odds.lying)
    return DiceLying(list(throw.faces), throw.rolling, score, calls, nudges)


def _nudges(odds: Outlook, position: int) -> list[DiceTrick]:
    die, slot, choices = odds.hand[position], odds.slots[position], []
    for face, _ in sorted(distinct_faces(die)):
        if face != odds.lying[position]:
            score, chance = odds.after_nudge(position, face)
            calls = odds.calls_made(swapped(odds.lying, position, face), BIT["nudged"])
            risk = suspicion.risk(odds.run, face)
            choices.append(DiceTrick(slot, die.side_of(face), score, calls, risk, odds_view(chance)))
    return choices


def sleeved_view(odds: Outlook, spare: Sleeved) -> DiceSleeved:
    face, palms = odds.run.dice[spare.slot].shape.face(spare.face), []
    for position, slot in enumerate(odds.slots):
        if not objection(odds.run, moves.DicePalm(spare.slot, slot)):
            score, chance = odds.after_palm(position, face)
            calls = odds.calls_made(swapped(odds.lying, position, face), BIT["palmed"])
            palms.append(DiceTrick(slot, spare.face, score, calls, 0, odds_view(chance)))
    return DiceSleeved(spare.slot, spare.face, spare.uses, palms)


def blessing_view(translator: Translator, odds: Outlook, blessing: BlessingId) -> DiceHeldBlessing:
    reason = why_not(translator, odds.run, moves.DiceBless(blessing))
    chance = outcome = None
    if reason is None:
        scores = odds.blessed_scores(blessing)
        chance = odds_view(odds.chance_after(scores))
        if blessing == "pauper":
            outcome = f"{odds.scores()[odds.lying]} → {scores[0][0]}"
    key = f"dice_blessing.{blessing}"
    return DiceHeldBlessing(
        blessing, translator.text(key), translator.text(f"{key}.about"), reason, chance, outcome
    )

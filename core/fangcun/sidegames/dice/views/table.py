"""The level screen: the throw on the table, and where each choice would leave the player's chance."""

from fangcun.sidegames.dice.content.records import BlessingId
from fangcun.sidegames.dice.rules import moves, outlook
from fangcun.sidegames.dice.rules.state import Run, Throw
from fangcun.sidegames.dice.views.pieces import DiceOdds, odds_view, why_not
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceNudgeChoice(View):
    face: int
    score: int
    hits_call: bool
    odds: DiceOdds


class DiceLying(View):
    faces: list[int]
    rolling: bool
    score: int
    nudges: list[list[DiceNudgeChoice]]
    """For each die on the table, a choice for each other value that it has, the lowest first."""


class DiceHeldBlessing(View):
    id: BlessingId
    name: str
    about: str
    why_not: str | None
    odds: DiceOdds | None
    outcome: str | None
    """What the throw would score, where that is known beforehand."""


def lying_view(run: Run, throw: Throw) -> DiceLying:
    nudges = [_nudges(run, throw, at) if throw.rolling else [] for at in range(len(throw.faces))]
    return DiceLying(list(throw.faces), throw.rolling, outlook.lying_score(run, throw.faces), nudges)


def _nudges(run: Run, throw: Throw, position: int) -> list[DiceNudgeChoice]:
    values = run.hand[position].values
    choices = []
    for value in sorted(set(values) - {values[throw.faces[position]]}):
        face = values.index(value)
        score, chance = outlook.after_nudge(run, throw.faces, position, face)
        choices.append(DiceNudgeChoice(face, score, score == run.level.call, odds_view(chance)))
    return choices


def blessing_view(translator: Translator, run: Run, blessing: BlessingId) -> DiceHeldBlessing:
    reason = why_not(translator, run, moves.DiceBless(blessing))
    odds = outcome = None
    if reason is None:
        scores = outlook.blessed_scores(run, blessing)
        odds = odds_view(outlook.chance_after(run, scores))
        if blessing == "pauper" and run.level.throw:
            outcome = f"{outlook.lying_score(run, run.level.throw.faces)} → {scores[0][0]}"
    key = f"dice_blessing.{blessing}"
    return DiceHeldBlessing(
        blessing, translator.text(key), translator.text(f"{key}.about"), reason, odds, outcome
    )

"""How the sensible bot plays a level."""

from fractions import Fraction

from fangcun.sidegames.dice.rules import moves, outlook
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.state import Run

_SAFE = Fraction(9, 10)
"""If the chance of clearing is at least this, the bot saves its Greedy blessing for later."""
_WORTH = Fraction(1, 25)
"""A blessing or a nudge is used only if it adds this much to the chance of clearing, or doubles it."""


def at_the_table(run: Run, *, nudges: bool) -> moves.Move:
    throw = run.level.throw
    if throw is None:
        greedy = moves.DiceBless("greedy")
        wanted = "greedy" in run.blessings and not run.level.greedy and outlook.chance_now(run) < _SAFE
        return greedy if wanted else moves.DiceThrow()
    now = outlook.chance_now(run)
    best: moves.Move = moves.DiceScore()
    bar = now + min(_WORTH, now)
    if bar >= 1:
        return best
    for blessing in dict.fromkeys(run.blessings):
        move = moves.DiceBless(blessing)
        if not objection(run, move):
            chance = outlook.chance_after(run, outlook.blessed_scores(run, blessing))
            if chance > bar:
                best, bar = move, chance
    if nudges and throw.rolling:
        for position, slot in enumerate(run.level.hand):
            values = run.dice[slot].values
            top = values.index(max(values))
            if values[top] > values[throw.faces[position]]:
                _, chance = outlook.after_nudge(run, throw.faces, position, top)
                if chance > bar:
                    best, bar = moves.DiceNudge(slot, top), chance
    return best

"""How the sensible bot plays a level. It estimates its chances from a bell curve, which is quick."""

import functools
import math
from collections.abc import Iterator

from fangcun.sidegames.dice.bots.builds import Build
from fangcun.sidegames.dice.rules import moves, suspicion
from fangcun.sidegames.dice.rules.conditions import BIT
from fangcun.sidegames.dice.rules.faces import distinct_faces
from fangcun.sidegames.dice.rules.house import house_of
from fangcun.sidegames.dice.rules.legal_moves import nudging_barred, objection
from fangcun.sidegames.dice.rules.odds import Spread, full_hands, landings
from fangcun.sidegames.dice.rules.outlook import Outlook, swapped
from fangcun.sidegames.dice.rules.scoring import scorer
from fangcun.sidegames.dice.rules.state import Run

_HASTE = 0.12
"""What finishing the level at once is worth beside the chance of clearing it, since saved throws pay."""
_NUDGE_COST = 0.03
_FINE_COST = 0.06
_BLESSING_COST = 0.05
_PALM_COST = 0.015
"""For each later throw, on which the spare die might have done more."""
_TRICKS = 0.35
"""How many standard deviations later tricks are expected to add to each later throw."""


def choose_hand(run: Run, build: Build) -> list[moves.Move]:
    """Leaves the best hand as it is, unless the build insists on a kind of die."""
    dice, scores = run.shapes, scorer(house_of(run), 0)

    def merit(slots: tuple[int, ...]) -> tuple[int, float]:
        hand = tuple(dice[slot] for slot in slots)
        return len({die.kind for die in hand}.intersection(build.wants)), landings(hand).mean(scores)

    slots = list(max(full_hands(dice), key=merit)) if build.wants else run.level.hand
    return [] if slots == run.level.hand else [moves.DiceChoose(slots)]


@functools.lru_cache(maxsize=16)
def _moments(scores: Spread) -> tuple[float, float]:
    ways = sum(weight for _, weight in scores)
    mean = sum(score * weight for score, weight in scores) / ways
    return mean, sum((score - mean) ** 2 * weight for score, weight in scores) / ways


def after_the_throw(run: Run, build: Build) -> moves.Move:
    odds = Outlook(run)
    need, lying = odds.need, odds.scores()[odds.lying]
    if lying >= need:
        return moves.DiceScore()
    later = [_moments(scores) for scores in odds.later]
    deviation = math.sqrt(sum(variance for _, variance in later)) + 1
    expected = sum(mean + _TRICKS * math.sqrt(variance) for mean, variance in later)

    def merit(score: int) -> float:
        if score >= need:
            return 1 + _HASTE
        chance = (1 + math.erf((expected + score - need) / deviation / math.sqrt(2))) / 2 if later else 0
        return chance + _HASTE * score / need * bool(later)

    def options() -> Iterator[tuple[float, moves.Move]]:
        yield merit(lying), moves.DiceScore()
        # When the level looks lost, or this throw is the last, nothing is worth saving.
        thrift = min(1, 2 * merit(lying))
        for spare in run.level.sleeve:
            face = run.dice[spare.slot].shape.face(spare.face)
            for position, slot in enumerate(run.level.hand) if spare.uses else ():
                score = odds.scores(BIT["palmed"])[tuple(sorted(swapped(odds.lying, position, face)))]
                if score > lying and not objection(run, palm := moves.DicePalm(spare.slot, slot)):
                    yield merit(score) - _PALM_COST * len(later) * thrift, palm
        for blessing in dict.fromkeys(run.blessings):
            if not objection(run, bless := moves.DiceBless(blessing)):
                scores = odds.blessed_scores(blessing)
                mean = sum(merit(score) * weight for score, weight in scores) / sum(w for _, w in scores)
                yield mean - _BLESSING_COST * thrift, bless
        if build.nudges and run.level.throw and run.level.throw.rolling and not nudging_barred(run):
            for score, risk, nudge in _nudges(odds, lying):
                seen = merit(odds.score_if_caught()) - _FINE_COST * thrift
                yield (1 - risk) * merit(score) + risk * seen - _NUDGE_COST * thrift * (risk > 0), nudge

    return max(options(), key=lambda each: each[0])[1]


def _nudges(odds: Outlook, lying: int) -> Iterator[tuple[int, float, moves.Move]]:
    """The best nudge and the best onto an oiled face, each with its score and its risk."""
    run, scores = odds.run, odds.scores(BIT["nudged"])
    tips = [
        (scores[tuple(sorted(swapped(odds.lying, position, face)))], position, face)
        for position, die in enumerate(odds.hand)
        for face, _ in distinct_faces(die)
        if face != odds.lying[position]
    ]
    for among in (tips, [tip for tip in tips if tip[2].mark == "oiled"]):
        if among and (best := max(among))[0] > lying:
            score, position, face = best
            index = odds.hand[position].side_of(face)
            yield score, suspicion.risk(run, face) / 100, moves.DiceNudge(run.level.hand[position], index)

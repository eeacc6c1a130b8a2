"""The exact chance of clearing the level, as things stand and after each thing the player might do.

Every figure supposes that no other blessing or nudge follows.
"""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fangcun.sidegames.dice.content.records import BlessingId
from fangcun.sidegames.dice.rules.faces import Face, Hand, Shape
from fangcun.sidegames.dice.rules.levels import points_needed
from fangcun.sidegames.dice.rules.odds import Spread, average, best_hand, reach_chance, spread, spread_of
from fangcun.sidegames.dice.rules.scoring import tally
from fangcun.sidegames.dice.rules.state import THROWS, Run


class Prospect(NamedTuple):
    chance: Fraction
    average: Fraction
    """The average score of one throw."""


def lender(hand: Hand) -> int:
    """The position of the die that Borrow copies: the number die with the best average."""
    numbers = [at for at, die in enumerate(hand) if die.kind == "number"]
    return max(numbers, key=lambda at: average(spread((hand[at],))))


def next_throw(run: Run, *, greedy: bool = False) -> Spread:
    return _blessed(run.hand, "greedy") if greedy or run.level.greedy else spread(run.hand)


def lying_score(run: Run, faces: list[int], *, drop_lowest: bool = False) -> int:
    return tally(run.showing(faces), greedy=run.level.greedy, drop_lowest=drop_lowest).score


def chance_after(run: Run, scores: Spread) -> Fraction:
    """The chance of clearing the level, given the distribution `scores` for the current throw."""
    later, need = (spread(run.hand),) * (run.level.throws_left - 1), points_needed(run.level)
    if len(scores) == 1:
        return reach_chance(later, need - scores[0][0])
    return reach_chance((scores, *later), need)


def chance_now(run: Run) -> Fraction:
    throw = run.level.throw
    return chance_after(run, ((lying_score(run, throw.faces), 1),) if throw else next_throw(run))


def after_nudge(run: Run, faces: list[int], position: int, face: int) -> tuple[int, Fraction]:
    """The score if nobody sees, and the chance with the risk of being caught counted in."""
    score = lying_score(run, [*faces[:position], face, *faces[position + 1 :]])
    unseen, caught = (chance_after(run, ((each, 1),)) for each in (score, 0))
    return score, unseen + (caught - unseen) * Fraction(run.suspicion, 100)


def blessed_scores(run: Run, blessing: BlessingId) -> Spread:
    """What this throw may score if the blessing is used now."""
    throw = run.level.throw
    if throw is None or blessing in ("greedy", "rewind"):
        return next_throw(run, greedy=blessing == "greedy")
    if blessing == "pauper":
        return ((lying_score(run, throw.faces, drop_lowest=True), 1),)
    return spread_of(_borrowing(run.showing(throw.faces), run.hand[lender(run.hand)], run.level.greedy))


def with_dice(run: Run, *possible: tuple[Shape, ...]) -> Prospect:
    """The prospect for the next level, averaged over equally likely sets of dice, each at its best hand."""
    chances, averages = Fraction(0), Fraction(0)
    for dice in possible:
        slots, chance = best_hand(dice, THROWS, points_needed(run.level))
        chances += chance
        averages += average(spread(tuple(dice[slot] for slot in slots)))
    return Prospect(chances / len(possible), averages / len(possible))


def with_blessing(run: Run, blessing: BlessingId) -> Fraction:
    """The chance of clearing the next level, with the blessing kept in reserve for the last throw."""
    need = points_needed(run.level)
    hand = tuple(run.dice[slot].shape for slot in best_hand(run.shapes, THROWS, need)[0])
    return reach_chance((_blessed(hand, blessing), *(spread(hand),) * (THROWS - 1)), need)


@functools.lru_cache(maxsize=64)
def _blessed(hand: Hand, blessing: BlessingId) -> Spread:
    """The distribution of a throw that takes the better of its scores with and without the blessing."""
    if blessing == "rewind":
        return spread_of((max(a, b), v * w) for (a, v), (b, w) in itertools.product(spread(hand), repeat=2))
    copied = hand[lender(hand)]
    weighted: list[tuple[int, int]] = []
    for faces, ways in _landings(hand):
        plain = tally(faces, greedy=blessing == "greedy").score
        if blessing == "borrow":
            weighted += ((max(plain, score), ways * w) for score, w in _borrowing(faces, copied, False))
        else:
            weighted.append((max(plain, tally(faces, drop_lowest=blessing == "pauper").score), ways))
    return spread_of(weighted)


def _landings(hand: Hand) -> Iterator[tuple[list[Face], int]]:
    for landing in itertools.product(*(die.merged().items() for die in hand)):
        faces = [Face(die.kind, value) for die, (value, _) in zip(hand, landing, strict=True)]
        yield faces, math.prod(weight for _, weight in landing)


def _borrowing(faces: Sequence[Face], copied: Shape, greedy: bool) -> Iterator[tuple[int, int]]:
    for value, weight in copied.merged().items():
        yield tally([*faces, Face("number", value)], greedy=greedy, drop_lowest=True).score, weight

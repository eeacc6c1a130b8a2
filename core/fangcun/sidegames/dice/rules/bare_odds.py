"""The exact odds of bare dice, with no calls or charms, at the sizes that `fangcun dice odds` allows."""

from collections import defaultdict
from fractions import Fraction

from fangcun.sidegames.dice.rules.faces import ONE, Hand
from fangcun.sidegames.dice.rules.odds import Spread, spread_of
from fangcun.sidegames.dice.rules.scoring import rounded


def clear_chance(hand: Hand, throws: int, target: int) -> Fraction:
    """The weights are packed as the digits of one integer, whose power holds the weights of all totals."""
    scores = _spread(hand)
    ways = sum(weight for _, weight in scores) ** throws
    bits = ways.bit_length() + 1
    totals = sum(weight << score * bits for score, weight in scores) ** throws
    # As with casting out nines, the remainder is the sum of the digits that are left.
    return Fraction((totals >> target * bits) % ((1 << bits) - 1), ways)


def _spread(hand: Hand) -> Spread:
    """The distribution of one throw.

    Equal sums are merged die by die, which is far quicker than scoring every combination of faces.
    """
    blanks = sum(die.kind == "blank" for die in hand)
    sums: dict[tuple[int, int], int] = {(0, 0): 1}
    factors = [(1, 1)]
    scale = 1
    for die in hand:
        faces = die.merged().items()
        if die.kind == "number":
            grown: defaultdict[tuple[int, int], int] = defaultdict(int)
            for (total, highest), ways in sums.items():
                for value, weight in faces:
                    grown[total + value, max(highest, value) if blanks else 0] += ways * weight
            sums = grown
        elif die.kind == "multiplier":
            factors = [(factor * value, ways * weight) for factor, ways in factors for value, weight in faces]
            scale *= ONE
    return spread_of(
        (rounded((total + blanks * highest) * factor, scale), ways * weight)
        for (total, highest), ways in sums.items()
        for factor, weight in factors
    )

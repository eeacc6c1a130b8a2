"""Turns a score that is earned realm by realm into a share of the most that it can give."""

from collections.abc import Mapping
from decimal import Decimal

from fangcun.kernel.numbers import ONE, ZERO


def share_earned(scored: Mapping[int, Decimal], possible: Mapping[int, Decimal]) -> Decimal:
    """From 0 to 1. Both tables are by realm; `possible` is the score that would fill the share whole.

    Each realm's score fills part of what the earlier realms left unfilled. So every score counts, the total
    is bounded, and entering a realm, where nothing is scored yet, takes nothing away.
    """
    share = ZERO
    for realm, most in possible.items():
        share += (ONE - share) * min(ONE, scored.get(realm, ZERO) / most)
    return share

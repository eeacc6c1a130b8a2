"""Combines scores from several realms into one share between 0 and 1, for feng shui and artisanry."""

from collections.abc import Mapping
from decimal import Decimal

from fangcun.kernel.numbers import ONE, ZERO


def share_earned(scored: Mapping[int, Decimal], possible: Mapping[int, Decimal]) -> Decimal:
    """A share from 0 to 1. Both tables are by realm, and `possible` is the score that would fill the share.

    Each realm's score fills part of what the earlier realms left unfilled. So every score counts, the total
    is bounded, and entering a realm, where nothing is scored yet, takes nothing away.
    """
    share = ZERO
    for realm, most in possible.items():
        share += (ONE - share) * min(ONE, scored.get(realm, ZERO) / most)
    return share

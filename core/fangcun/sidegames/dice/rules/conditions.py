"""Conditions as bits, so that all that a throw meets is one integer and a bonus is tested with one `&`."""

from typing import get_args

from fangcun.sidegames.dice.content.effects import Condition
from fangcun.sidegames.dice.rules.faces import HAND_SIZE

_ALL: tuple[Condition, ...] = get_args(Condition)
_LATE_FROM = 3

BIT: dict[str, int] = {name: 1 << HAND_SIZE * place for place, name in enumerate(_ALL)}
"""Each condition's first bit. Those after it are set when a second and a third die meet it."""
FIELD = {name: bit * (2**HAND_SIZE - 1) for name, bit in BIT.items()}
"""All of a condition's bits. The number of them that are set is how many times it pays."""
PATTERNS = BIT["pair"] | BIT["straight"]
CALLED = BIT["number"] | PATTERNS


def met(condition: str, times: int) -> int:
    return BIT[condition] * ((1 << times) - 1)


def of_throw(index: int) -> int:
    """What a throw meets by its place in the level, counted from 0."""
    return BIT["first_throw"] if index == 0 else BIT["late_throw"] if index >= _LATE_FROM else 0


def completed(conditions: int) -> int:
    """Add the conditions that follow from the calls made."""
    if not conditions & CALLED:
        conditions |= BIT["no_call"]
    elif conditions & BIT["number"] and conditions & PATTERNS:
        conditions |= BIT["double_call"]
    return conditions | BIT["always"]

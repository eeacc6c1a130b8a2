"""The fate tokens and unopened chests that the player holds."""

from typing import Annotated

from msgspec import Meta, field

from fangcun.kernel.records import Count, State

CHEST_TIERS = 5


class Purse(State):
    tokens: Count = 0
    chests: Annotated[list[Count], Meta(min_length=CHEST_TIERS, max_length=CHEST_TIERS)] = field(
        default_factory=lambda: [0] * CHEST_TIERS
    )
    """How many of each tier, from the lowest."""

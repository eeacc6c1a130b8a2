"""The records of a solved production: who runs what, how fast, and what holds it back."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.crafts import Recipe


class Job(NamedTuple):
    """A recipe that a hall is set to run, and the share of the hall's time that it gets."""

    recipe: Recipe
    share: Decimal


class Run(NamedTuple):
    """A job as it really runs. Rates are batches a second."""

    recipe: Recipe
    share: Decimal
    capacity: Decimal
    rate: Decimal
    short_of: str | None
    """The input that keeps `rate` under `capacity`."""

    @property
    def supply(self) -> Decimal:
        """From 0, starved, to 1."""
        return self.rate / self.capacity


@dataclass
class Flows:
    """Rates are items a second; an item that nothing touches is absent."""

    runs: dict[str, list[Run]] = field(default_factory=dict)
    """By hall."""
    made: dict[str, Decimal] = field(default_factory=dict)
    used: dict[str, Decimal] = field(default_factory=dict)
    wanted: dict[str, Decimal] = field(default_factory=dict)
    """What recipes would use if nothing were short."""

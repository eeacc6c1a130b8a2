"""The records of a solved production: who runs what, how fast, and what holds it back."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from msgspec import Struct

from fangcun.content.production.crafts import Recipe
from fangcun.kernel.numbers import ONE, ZERO


class Job(Struct, frozen=True, gc=False):
    """A recipe that a hall is set to run, and the share of the hall's time that it gets."""

    recipe: Recipe
    share: Decimal
    carried: str | None = None
    """An input that comes by porter, since no neighbour makes it and the hall has no array."""
    quota: Decimal = ZERO
    """The part of `share` that may draw on earmarked goods."""


class Rating(Struct, frozen=True, gc=False):
    """What a job could do if nothing were short. Rates are batches a second."""

    job: Job
    plain: Decimal
    """With no bonus to speed."""
    capacity: Decimal
    reach: Decimal
    """`capacity`, or less if porters cannot keep up."""
    needs: tuple[tuple[str, Decimal], ...]
    full_needs: tuple[tuple[str, Decimal], ...]
    """A second, at `reach`."""
    gives: Decimal
    qi_bonus: Decimal

    @property
    def held_by_porters(self) -> bool:
        return self.reach < self.capacity


class Run(Struct, frozen=True, gc=False):
    """A job as it really runs."""

    rating: Rating
    rate: Decimal
    short_of: str | None
    """The marked input that keeps `rate` under the rating's reach."""

    @property
    def recipe(self) -> Recipe:
        return self.rating.job.recipe

    @property
    def share(self) -> Decimal:
        return self.rating.job.share

    @property
    def supply(self) -> Decimal:
        """From 0, starved, to 1. It is measured against the plain rate, so that speed never costs qi."""
        return ONE if self.rate >= self.rating.plain else self.rate / self.rating.plain


@dataclass
class Flows:
    """Rates are items a second; an item that nothing touches is absent."""

    runs: dict[str, list[Run]] = field(default_factory=dict)
    """By hall."""
    made: dict[str, Decimal] = field(default_factory=dict)
    used: dict[str, Decimal] = field(default_factory=dict)
    wanted: dict[str, Decimal] = field(default_factory=dict)
    """What recipes would use if nothing were short."""

    def every_run(self) -> list[Run]:
        return [run for runs in self.runs.values() for run in runs]

    @cached_property
    def gathering(self) -> list[Run]:
        """Those that run and use nothing."""
        return [run for run in self.every_run() if not run.rating.needs and run.rate > ZERO]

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
    """An input that porters must bring, because no neighbour makes it and the hall has no teleport array."""
    quota: Decimal = ZERO
    """The part of `share` that may draw on earmarked goods."""


class Rating(Struct, frozen=True, gc=False):
    """What a job could do if nothing were short. Rates are batches a second."""

    job: Job
    plain: Decimal
    """The rate with no bonus to speed."""
    capacity: Decimal
    reach: Decimal
    """`capacity`, or less if porters cannot keep up."""
    needs: tuple[tuple[str, Decimal], ...]
    full_needs: tuple[tuple[str, Decimal], ...]
    """How much of each input it uses per second when it runs at `reach`."""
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
    """The scarce input that holds `rate` below the rating's `reach`, if there is one."""

    @property
    def recipe(self) -> Recipe:
        return self.rating.job.recipe

    @property
    def share(self) -> Decimal:
        return self.rating.job.share

    @property
    def supply(self) -> Decimal:
        """How well it is supplied, from 0 (starved) to 1.

        This is measured against the plain rate, so that a bonus to speed can never lower a hall's qi.
        """
        return ONE if self.rate >= self.rating.plain else self.rate / self.rating.plain


@dataclass
class Flows:
    """All of production, solved. Rates are items per second, and items that nothing touches are left out."""

    runs: dict[str, list[Run]] = field(default_factory=dict)
    """Each hall's runs."""
    made: dict[str, Decimal] = field(default_factory=dict)
    used: dict[str, Decimal] = field(default_factory=dict)
    wanted: dict[str, Decimal] = field(default_factory=dict)
    """What recipes would use if nothing were short."""

    def every_run(self) -> list[Run]:
        return [run for runs in self.runs.values() for run in runs]

    @cached_property
    def gathering(self) -> list[Run]:
        """The runs that are producing and need no inputs."""
        return [run for run in self.every_run() if not run.rating.needs and run.rate > ZERO]

    @cached_property
    def gathered(self) -> Decimal:
        """Their batches a second together."""
        return sum([run.rate for run in self.gathering], ZERO)

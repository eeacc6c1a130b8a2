"""What production would settle to, in the long run, if halls ran other recipes."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from fangcun.content.production.crafts import ITEMS, Recipe
from fangcun.kernel.numbers import ONE
from fangcun.sect.flows.records import Flows, Job, Rating
from fangcun.sect.flows.solver import Solver
from fangcun.sect.production import job_rates
from fangcun.sect.production.recipes import suppliers_first
from fangcun.sect.sect import Sect
from fangcun.sect.state import Mark

_NO_STOCK: dict[str, Mark] = dict.fromkeys(ITEMS, "dry")


class Forecaster:
    """Tries out other recipes, ignoring porters and by-products. Discard it once the sect changes."""

    def __init__(self, sect: Sect) -> None:
        self._sect = sect
        self._ratings: dict[tuple[str, Decimal], Rating] = {}

    def flows(self, rotations: Mapping[str, Sequence[Recipe]]) -> Flows:
        """The flows once every stock is used up. Earlier halls in `rotations` get scarce goods first."""
        jobs = [Job(recipe, ONE / len(recipes)) for recipes in rotations.values() for recipe in recipes]
        return Solver().solve(map(self._rating, suppliers_first(jobs)), _NO_STOCK)

    def _rating(self, job: Job) -> Rating:
        key = (job.recipe.id, job.share)
        if key not in self._ratings:
            self._ratings[key] = job_rates.rate(self._sect, job)
        return self._ratings[key]

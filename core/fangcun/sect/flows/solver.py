"""Works out the real rate of every recipe in one pass, taking suppliers before the recipes that they feed.

An input is normally drawn freely from the storehouse. One that is marked (see sect/production/supply.py) can
be used only as fast as it is made. Beyond its quota, a job gets only as much of an earmarked input as other
jobs make beyond theirs.
"""

from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal

from msgspec import Struct

from fangcun.content.production.rates import PRODUCTION
from fangcun.kernel.numbers import ZERO
from fangcun.sect.flows.records import Flows, Rating, Run
from fangcun.sect.state import Mark

Rates = dict[str, Decimal]


class _Step(Struct, gc=False):
    """The result for one job, with the running totals of its items after that job."""

    run: Run
    items: tuple[str, ...]
    made: Decimal
    used: Rates
    wanted: Rates
    unclaimed: Rates


class Solver:
    """Solves one list of jobs, and remembers each step.

    Solving again redoes only the jobs that a change reaches, and gives the same digits as a fresh solver.
    """

    def __init__(self) -> None:
        self._steps: dict[str, _Step] = {}
        self._marks: dict[str, Mark] = {}
        self._earmarks: set[str] = set()

    def solve(
        self, ratings: Iterable[Rating], marks: Mapping[str, Mark], earmarks: Collection[str] = ()
    ) -> Flows:
        changed = {item for item, _ in self._marks.items() ^ marks.items()}
        changed |= self._earmarks.symmetric_difference(earmarks)
        self._marks, self._earmarks = dict(marks), set(earmarks)
        flows, steps = Flows(), self._steps
        made, used, wanted, runs = flows.made, flows.used, flows.wanted, flows.runs
        unclaimed: Rates = {}
        for rating in ratings:
            recipe = rating.job.recipe
            step = old = steps.get(recipe.id)
            if step is None or step.run.rating is not rating or not changed.isdisjoint(step.items):
                step = steps[recipe.id] = self._step(rating, flows, unclaimed)
                if old is None or old.run.rating is not rating or not _same_pace(old.run, step.run):
                    changed.update(step.items)
            made[recipe.output] = step.made
            if step.used:
                used |= step.used
                wanted |= step.wanted
            if step.unclaimed:
                unclaimed |= step.unclaimed
            if recipe.hall in runs:
                runs[recipe.hall].append(step.run)
            else:
                runs[recipe.hall] = [step.run]
        return flows

    def _step(self, rating: Rating, before: Flows, unclaimed: Rates) -> _Step:
        job, reach, needs, gives = rating.job, rating.reach, rating.needs, rating.gives
        marks, earmarks, made, used = self._marks, self._earmarks, before.made, before.used
        output, batches, short_of = job.recipe.output, reach, None
        firm = reach * job.quota / job.share if job.quota else ZERO
        for item, need in needs:
            if item in marks:
                offered = made.get(item, ZERO)
                if marks[item] == "saving":
                    offered *= PRODUCTION.saving_share
                if (allowed := (offered - used.get(item, ZERO)) / need) < batches:
                    batches, short_of = max(ZERO, allowed), item
            if item in earmarks and (allowed := firm + unclaimed.get(item, ZERO) / need) < batches:
                batches, short_of = max(ZERO, allowed), item

        its_used, its_wanted, its_unclaimed = {}, {}, {}
        for (item, need), (_, full) in zip(needs, rating.full_needs, strict=True):
            flow = batches * need if short_of else full
            its_used[item] = used[item] + flow if item in used else flow
            its_wanted[item] = before.wanted[item] + full if item in before.wanted else full
        if earmarks and (extra := batches - firm) > ZERO:
            if output in earmarks:
                its_unclaimed[output] = unclaimed.get(output, ZERO) + extra * gives
            for item, need in needs:
                if item in earmarks:
                    its_unclaimed[item] = unclaimed.get(item, ZERO) - extra * need
        run, total = Run(rating, batches, short_of), made.get(output, ZERO) + batches * gives
        return _Step(run, (*job.recipe.inputs, output), total, its_used, its_wanted, its_unclaimed)


def _same_pace(one: Run, other: Run) -> bool:
    """Compare the rates as they are written: 1.5 equals 1.50, but the two are saved differently."""
    return one.short_of == other.short_of and not one.rate.compare_total(other.rate)

"""Rough guesses that choose which few commands are worth a preview. None of them is ever shown."""

import functools
from decimal import Decimal

from fangcun.content.halls import HALL_LINES
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.duties import work
from fangcun.sect.flows import Run
from fangcun.sect.nodes import BuyNode
from fangcun.sect.offers import Offer
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_HALL_QI_STATS = frozenset({"recipe_qi", "staff", "synergy", "mastery_qi"})


def soonest_paybacks(sect: Sect, offers: list[Offer]) -> list[Decimal]:
    """In milliseconds, if each offer did all that it might for its own hall and for those that it feeds."""
    boost, feeding = sect.stat("boost"), _worth_of_feeding(sect)
    return [offer.qi * 1000 / _most_gain(sect, offer, offer.rough_gain / boost, feeding) for offer in offers]


def _most_gain(sect: Sect, offer: Offer, own: Decimal, feeding: dict[str, Decimal]) -> Decimal:
    hall, command = offer.hall, offer.command
    if not sect.level(hall):
        return own + sect.cache.income  # a new hall brings its trait and its links
    if not isinstance(command, BuyNode):
        return own + feeding.get(hall, ZERO) / sect.level(hall)
    effect = next(line.effect for line in HALL_LINES[hall] if line.id == command.node_line)
    if effect.stat == "trait":
        reached = sect.cache.income
    elif effect.stat in _HALL_QI_STATS:
        reached = sect.cache.hall_incomes[hall] + own
    else:
        reached = feeding.get(hall, ZERO)
    return own + reached * (effect.value - ONE)


def _worth_of_feeding(sect: Sect) -> dict[str, Decimal]:
    """By hall: the qi a second that starved recipes would gain from as much again as it makes."""
    starved: dict[str, list[Run]] = {}
    for run in sect.flows.every_run():
        if run.short_of:
            starved.setdefault(run.short_of, []).append(run)

    @functools.cache
    def of_item(item: str) -> Decimal:
        return max(
            (of_batch(run) / dict(run.rating.needs)[item] for run in starved.get(item, ())), default=ZERO
        )

    def of_batch(run: Run) -> Decimal:
        rating, hall = run.rating, run.recipe.hall
        worth = rating.gives * of_item(run.recipe.output)
        if run.supply < ONE:
            factor = sum(
                (each.rating.qi_bonus * each.share * each.supply for each in sect.flows.runs[hall]), ONE
            )
            worth += sect.cache.hall_incomes[hall] / factor * rating.qi_bonus * run.share / rating.plain
        return worth

    return {
        hall: sum(
            (run.rate * run.rating.gives * of_item(run.recipe.output) for run in runs if not run.short_of),
            ZERO,
        )
        for hall, runs in sect.flows.runs.items()
    }


def likeliest_workers(sect: Sect, hall: str) -> list[Disciple]:
    """Those who could be called to the hall, by the qi that they would add less what they add now."""

    @functools.cache
    def unstaffed(post: str) -> Decimal:
        return sect.cache.hall_incomes[post] / sum(
            (work(sect, each, post) for each in sect.workers(post)), ONE
        )

    def adds(disciple: Disciple, post: str | None) -> Decimal:
        return unstaffed(post) * work(sect, disciple, post) if post else ZERO

    free = [each for each in sect.state.disciples if each.hall != hall and each.duty != "expedition"]
    return sorted(free, key=lambda each: adds(each, each.hall) - adds(each, hall))

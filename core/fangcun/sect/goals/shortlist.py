"""Rough guesses that choose which few commands are worth a preview. None of them is ever shown."""

import functools
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.halls.halls import HALL_LINES
from fangcun.content.halls.mountains import SYNERGY
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.disciples.staff import staff_factor
from fangcun.sect.flows.records import Run
from fangcun.sect.halls.nodes import BuyNode
from fangcun.sect.halls.offers import Offer
from fangcun.sect.production.artisanry import offerings
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_HALL_QI_STATS = frozenset({"recipe_qi", "staff", "synergy", "mastery_qi"})


_Starved = dict[str, list[Run]]
"""For each item, the runs that are short of it, in the order in which they draw on it."""


class PaybackGuess(NamedTuple):
    """Two guesses at the milliseconds that an offer takes to earn back its price."""

    plain: Decimal
    """Counting only the offer's rough gain."""
    soonest: Decimal
    """Counting the most that it might do for its own hall and for those that it feeds."""


def guess_paybacks(sect: Sect, offers: list[Offer]) -> list[PaybackGuess]:
    runs = {run.recipe.id: run for run in sect.flows.every_run()}
    starved: _Starved = {}
    for job in sect.cache.jobs or ():
        if item := runs[job.recipe.id].short_of:
            starved.setdefault(item, []).append(runs[job.recipe.id])
    guesses, boost = [], sect.stat("boost")
    for offer in offers:
        own, price = offer.rough_gain / boost, offer.qi * 1000
        guesses.append(PaybackGuess(price / own, price / _most_gain(sect, offer, own, starved)))
    return guesses


def _most_gain(sect: Sect, offer: Offer, own: Decimal, starved: _Starved) -> Decimal:
    hall, command = offer.hall, offer.command
    if not sect.level(hall):
        return own + sect.cache.income  # a new hall brings its trait and its links
    if isinstance(command, BuyNode):
        effect = next(line.effect for line in HALL_LINES[hall] if line.id == command.node_line)
        growth = effect.value - ONE
        if effect.stat == "trait":
            return own + sect.cache.income * growth
        if effect.stat in _HALL_QI_STATS:
            return own + (sect.cache.hall_incomes[hall] + own) * growth
    else:
        growth = ONE / sect.level(hall)
    for run in sect.flows.runs[hall]:
        if not run.short_of and run.recipe.output in starved:
            own += _worth_of_more(sect, starved, run.recipe.output, run.rate * run.rating.gives * growth)
    return own


def _worth_of_more(sect: Sect, starved: _Starved, item: str, extra: Decimal) -> Decimal:
    """The qi per second that `extra` more of an item per second would bring, if nothing else ran short."""
    worth = ZERO
    for run in starved.get(item, ()):
        if extra <= ZERO:
            break
        rating, hall, need = run.rating, run.recipe.hall, dict(run.rating.needs)[item]
        batches = min(extra / need, rating.reach - run.rate)
        extra -= batches * need
        supply = min(ONE - run.supply, batches / rating.plain)
        factor = sum((each.rating.qi_bonus * each.share * each.supply for each in sect.flows.runs[hall]), ONE)
        worth += sect.cache.hall_incomes[hall] / factor * rating.qi_bonus * run.share * supply
        if run.rate < rating.plain <= run.rate + batches and (kinds := offerings(sect, sect.flows)):
            worth += sect.cache.income * SYNERGY.offering_qi / (ONE + SYNERGY.offering_qi * kinds)
        worth += _worth_of_more(sect, starved, run.recipe.output, batches * rating.gives)
    return worth


def likeliest_workers(sect: Sect, hall: str) -> list[Disciple]:
    """Those who could be called to the hall, by the qi that they would add less what they add now."""

    @functools.cache
    def staff(post: str) -> tuple[list[Disciple], Decimal]:
        workers = sect.workers(post)
        return workers, staff_factor(sect, post, workers)

    def change(post: str, workers: list[Disciple]) -> Decimal:
        return sect.cache.hall_incomes[post] * (staff_factor(sect, post, workers) / staff(post)[1] - ONE)

    def gain(disciple: Disciple) -> Decimal:
        won = change(hall, [*staff(hall)[0], disciple])
        if post := disciple.hall:
            return won + change(post, [each for each in staff(post)[0] if each is not disciple])
        return won

    free = [each for each in sect.state.disciples if each.hall != hall and each.duty != "expedition"]
    return sorted(free, key=gain, reverse=True)

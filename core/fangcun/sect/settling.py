"""Brings every rate of the sect up to date after a change, redoing only what is stale.

The steps run in the order in which bonuses feed each other: decrees, traits, layout, disciples, staff,
production and then the currencies. Each may publish modifiers, which the later ones see.

Which steps a changed stat calls for is declared by `affects` in its row of content/common/tables/stats.toml.
"""

from collections.abc import Iterable

from fangcun.content.common.stats import STATS, Affected
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.kernel.feature import Feature
from fangcun.kernel.numbers import ZERO
from fangcun.sect import income
from fangcun.sect.decrees import patterns
from fangcun.sect.disciples import modifiers, pats, staff, training
from fangcun.sect.doctrine import learning
from fangcun.sect.flows.solver import Solver
from fangcun.sect.halls import layout, levels
from fangcun.sect.production import artisanry, job_rates, mastery, supply
from fangcun.sect.production.recipes import job_for, ordered_jobs
from fangcun.sect.realms import gates
from fangcun.sect.sect import UNLOCK, Sect

feature = Feature[Sect]()


@feature.settler
def settle(sect: Sect) -> None:
    cache = sect.cache
    cache.revision += 1
    # Most changes, such as a crit or a prize, touch no rate and at most a few stocks.
    if sect.modifiers.changed or cache.has_stale_rates():
        _settle_rates(sect)
    elif cache.stale_items:
        _update_stocks(sect)
    if cache.lesson or cache.stale_lesson:
        learning.schedule_lesson(sect)


def _settle_rates(sect: Sect) -> None:
    cache, changed = sect.cache, sect.modifiers.changed
    affected: set[Affected] = set()
    if changed:
        _note_changes(sect, affected)
    rearranged = cache.jobs is None
    if rearranged:
        _rearrange(sect)
        patterns.publish(sect)
    elif cache.stale_shares:
        _reshare(sect)
    if rearranged or "traits" in affected:
        levels.publish_traits(sect)
        _note_changes(sect, affected)
    if rearranged or "links" in affected:
        layout.publish(sect)
    if rearranged or "mastery" in affected:
        for hall in sect.state.halls:
            mastery.publish(sect, hall)
    if rearranged or "pat_boost" in affected:
        pats.publish(sect)
    if cache.stale_bedrock:
        levels.publish_bedrock(sect)
        cache.stale_bedrock = False
    if changed:
        _note_changes(sect, affected)

    if cache.stale_disciples:
        _settle_disciples(sect)
    for hall in cache.stale_staff:
        staff.publish_staff(sect, hall)
    cache.stale_staff.clear()
    if cache.stale_study or rearranged or "study" in affected:
        staff.publish_study(sect)
        cache.stale_study = False
    _note_changes(sect, affected)

    if cache.stale_ratings or cache.stale_flows:
        _solve_production(sect, rearranged)
    if cache.stale_artisanry or rearranged or "artisanry" in affected:
        artisanry.publish(sect)
        cache.stale_artisanry = False
    if cache.stale_floors:
        old, new = cache.floors, supply.floors(sect)
        cache.floors, cache.stale_floors = new, False
        cache.stale_items.update([item for item in old | new if old.get(item) != new.get(item)])
    if cache.stale_items:
        _update_stocks(sect)
    if changed:
        _note_changes(sect, affected)

    if rearranged or "hall_qi" in affected or "income" in affected:
        income.update_qi(sect)
    if rearranged or "cultivation" in affected:
        income.update_cultivation(sect)
        gates.schedule_gate(sect)
    if rearranged or "insight" in affected:
        income.update_insight(sect)
    if rearranged or "gear" in affected:
        cache.stale_gear = True


def _update_stocks(sect: Sect) -> None:
    # Sorted, since stocks and their timers enter the save in this order.
    for item in sorted(sect.cache.stale_items):
        supply.update_stock(sect, item)
    sect.cache.stale_items.clear()


def _note_changes(sect: Sect, affected: set[Affected]) -> None:
    """Add to `affected` whatever the changed stats declare, and mark those halls and disciples as stale."""
    cache, changed = sect.cache, sect.modifiers.changed
    while changed:
        stat, scope = changed.pop()
        if stat == UNLOCK:  # A newly opened mechanism may change any rule, so everything is redone.
            cache.jobs = None
            continue
        affects = STATS[stat].affects
        affected.update(affects)
        kind, _, subject = scope.partition(":")
        if "hall_qi" in affects:
            cache.stale_qi.update(_halls_in(sect, kind, subject))
        if "staff" in affects:
            cache.stale_staff.update(_halls_in(sect, kind, subject))
        if "job_ratings" in affects:
            cache.stale_ratings.update(_halls_in(sect, kind, subject))
        if "disciples" in affects:
            cache.stale_disciples.update([int(subject)] if kind == "disciple" else sect.roster)


def _halls_in(sect: Sect, kind: str, subject: str) -> Iterable[str]:
    """The halls that a scope may cover. It can list too many, but never too few."""
    return (subject,) if kind == "hall" else sect.state.halls


def _rearrange(sect: Sect) -> None:
    cache = sect.cache
    cache.jobs, cache.links = ordered_jobs(sect), layout.links(sect)
    cache.ratings.clear()
    cache.solver = Solver()
    cache.stale_shares.clear()
    cache.stale_ratings.update(sect.state.halls)
    cache.stale_staff.update(sect.state.halls)
    cache.stale_qi.update(sect.state.halls)
    cache.stale_items.update(ITEMS)
    cache.stale_floors = True


def _reshare(sect: Sect) -> None:
    cache = sect.cache
    cache.jobs = [
        job_for(sect, job.recipe, job.carried) if job.recipe.hall in cache.stale_shares else job
        for job in cache.jobs or ()
    ]
    cache.stale_ratings |= cache.stale_shares
    cache.stale_shares.clear()


def _settle_disciples(sect: Sect) -> None:
    cache = sect.cache
    stale = [sect.roster[number] for number in cache.stale_disciples if number in sect.roster]
    for disciple in stale:
        modifiers.publish(sect, disciple)
        training.update(sect, disciple)
        if disciple.hall:
            cache.stale_staff.add(disciple.hall)
        elif disciple.duty == "study":
            cache.stale_study = True
    # The modifiers published above are these disciples' own, and their effects were applied just now.
    sect.modifiers.changed.clear()
    cache.stale_disciples.clear()


def _solve_production(sect: Sect, rearranged: bool) -> None:
    cache = sect.cache
    jobs, ratings, old, stale = cache.jobs or [], cache.ratings, cache.flows, cache.stale_ratings
    for job in [job for job in jobs if job.recipe.hall in stale]:
        rating = job_rates.rate(sect, job)
        cache.stale_flows |= rating != ratings.get(job.recipe.id)
        ratings[job.recipe.id] = rating
    if cache.stale_flows:
        cache.flows = cache.solver.solve(
            [ratings[job.recipe.id] for job in jobs], sect.state.marks, sect.state.earmarks
        )
    for hall, runs in cache.flows.runs.items():
        if hall in stale or runs != old.runs.get(hall):
            artisanry.publish_hall(sect, hall, runs)
            for run in runs:
                recipe = run.rating.job.recipe
                mastery.set_pace(sect, recipe, run.rate)
                cache.stale_items.update(recipe.inputs, [recipe.output])
    if rearranged:
        for stopped in sect.state.practice.keys() - ratings.keys():
            mastery.set_pace(sect, RECIPES[stopped], ZERO)
    stale.clear()
    cache.stale_flows = False

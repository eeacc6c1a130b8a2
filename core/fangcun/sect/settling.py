"""Brings every rate of the sect up to date after a change, redoing only what is stale."""

from fangcun.content.crafts import ITEMS
from fangcun.kernel.feature import Feature
from fangcun.sect import duties, income, production, supply
from fangcun.sect.recipes import ordered_jobs
from fangcun.sect.sect import Sect

feature = Feature[Sect]()


@feature.settler
def settle(sect: Sect) -> None:
    for hall in sect.stale_staff:
        duties.publish_staff(sect, hall)
    sect.stale_staff.clear()

    stats = {stat for stat, _ in sect.modifiers.take_changes()}
    if sect.jobs is None or sect.stale_flows or stats & production.STATS:
        _solve_production(sect)
        stats.update(stat for stat, _ in sect.modifiers.take_changes())
    for item in sect.stale_items:
        supply.update_stock(sect, item)
    sect.stale_items.clear()

    if "qi" in stats:
        sect.state.qi.set_rate(sect.now, income.qi_rate(sect))
    if "cultivation" in stats:
        sect.state.cultivation.set_rate(sect.now, income.cultivation_rate(sect))


def _solve_production(sect: Sect) -> None:
    if sect.jobs is None:
        sect.jobs = ordered_jobs(sect)
        sect.stale_items.update(ITEMS)
    old, old_floors = sect.flows, sect.floors
    new = sect.flows = production.solve(sect, sect.jobs)
    sect.floors = supply.floors(sect)
    sect.stale_flows = False
    for hall, runs in new.runs.items():
        if runs != old.runs.get(hall):
            production.publish_supply(sect, hall, runs)
            for run in runs:
                sect.stale_items.update(run.recipe.inputs, [run.recipe.output])
    if sect.floors != old_floors:
        sect.stale_items.update(sect.floors, old_floors)

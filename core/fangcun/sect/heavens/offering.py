"""The offering for the next heaven: goods that must be made after they are asked for.

Heaven takes only their scent, so the goods stay in the storehouse, and those that were there already count
for nothing. It asks for what a hall could make in some days if it made nothing else, and eases the offering
for a sect that would take too long.
"""

from collections.abc import Container
from decimal import ROUND_CEILING, Decimal

from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.content.heavens.heavens import OFFERINGS
from fangcun.content.production.crafts import ITEMS, RECIPES, Recipe
from fangcun.content.production.rates import PRODUCTION
from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.checks import require, require_known, require_stocks
from fangcun.kernel.clock import DAY, SECOND, SECONDS_A_DAY
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.kernel.records import Event
from fangcun.kernel.stock import Stock
from fangcun.sect.disciples.held_posts import total_output
from fangcun.sect.flows.records import Rating
from fangcun.sect.production.forecast import Forecaster
from fangcun.sect.production.recipes import can_run
from fangcun.sect.realms.gates import gate_of, schedule_gate
from fangcun.sect.sect import Sect, item_name
from fangcun.sect.state import Good, Offering

_FIGURES = 3

feature = Feature[Sect]()


class OfferingEased(Event, tag="offering_eased"):
    item: str
    instead: str
    """What is asked for now, which may be less of the same."""

    def headline(self) -> Message:
        if self.item == self.instead:
            return message("event.offering_lessened", item=item_name(self.item))
        return message("event.offering_swapped", item=item_name(self.item), instead=item_name(self.instead))


@feature.settler
def _follow_production(sect: Sect) -> None:
    state, cache = sect.state, sect.cache
    if state.realm < LAST_REALM:
        return
    offering, changed = state.heavens.offering, False
    if offering is None or offering.heaven != state.heaven + 1:
        offering, changed = _ask(sect), True
    elif cache.offering_followed[0] is offering and cache.offering_followed[1] is cache.flows:
        return
    cache.offering_followed = offering, cache.flows
    for good in offering.goods:
        changed |= good.made.set_rate(sect.now, sect.flows.made.get(good.item, ZERO))
    if changed:
        schedule_gate(sect)


def _ask(sect: Sect) -> Offering:
    heavens, heaven = sect.state.heavens, sect.state.heaven + 1
    goods = [] if heaven < heavens.promised or sect.state.gate_open else _choose_goods(sect)
    heavens.offering = Offering(heaven, sect.now, goods)
    sect.world.agenda.set("offering", sect.now + OFFERINGS.easing_from_day * DAY if goods else None)
    raised = any(good.unraised for good in goods)
    sect.world.agenda.set("offering_raise", sect.now + OFFERINGS.least_days * DAY if raised else None)
    return heavens.offering


def _choose_goods(sect: Sect) -> list[Good]:
    """Fine goods before plain ones, each from a hall of its own that the others can keep supplied."""
    recipes = [
        recipe for hall, _ in sect.built() for recipe in HALL_RECIPES[hall.id] if can_run(sect, recipe)
    ]
    sect.world.chance.shuffle("offerings", recipes)
    recipes.sort(key=lambda recipe: recipe.tier < OFFERINGS.least_tier)
    forecaster, chosen = Forecaster(sect), list[Recipe]()
    rotations = {hall.id: [RECIPES[each] for each in state.recipes] for hall, state in sect.built()}
    rates: dict[str, Decimal] = {}
    for recipe in recipes:
        if len(chosen) == OFFERINGS.goods:
            break
        if any(recipe.hall == each.hall or recipe.output == each.output for each in chosen):
            continue
        if not all(sect.flows.made.get(item) for item in recipe.inputs):
            continue
        flows = forecaster.flows(rotations | {each.hall: [each] for each in (*chosen, recipe)})
        runs = [flows.runs[each.hall][0] for each in (*chosen, recipe)]
        if all(run.supply >= 1 for run in runs):
            chosen.append(recipe)
            rates = {run.recipe.output: _unaided(sect, run.rating) for run in runs}
    counts = {item: rate * OFFERINGS.days * SECONDS_A_DAY for item, rate in rates.items()}
    goods = {item: Good(item, _rounded(count), Stock(since=sect.now)) for item, count in counts.items()}
    coming = {item: sect.flows.made.get(item, ZERO) * OFFERINGS.least_days * SECONDS_A_DAY for item in counts}
    if counts and all(coming[item] > count for item, count in counts.items()):
        slowest = goods[min(counts, key=lambda item: coming[item] / counts[item])]
        slowest.unraised, slowest.count = slowest.count, _rounded(coming[slowest.item])
    return list(goods.values())


def _unaided(sect: Sect, rating: Rating) -> Decimal:
    """The goods a second that a job makes with no worker and no array, since those may be moved away."""
    recipe = rating.job.recipe
    batches = rating.capacity / (ONE + total_output(sect, recipe.hall, sect.workers(recipe.hall)).craft)
    if recipe.inputs:
        porters = sect.modifiers.value("porter", sect.hall_scopes(recipe.hall), PRODUCTION.porter_speed)
        batches = min(batches, rating.plain * porters)
    return batches * rating.gives


def unmade_good(sect: Sect) -> Good | None:
    """The first good that the offering still lacks and no hall is making."""
    return next((good for good in gate_of(sect).goods if wait_for(sect, good) is None), None)


def wait_for(sect: Sect, good: Good) -> int | None:
    """Milliseconds until a good is made at the present rate, or until it would be once eased if sooner.

    None if nothing is making it, unless it lacks only a raise, which will be dropped.
    """
    wait, easing = good.made.wait_for(sect.now, good.count), sect.world.agenda.due("offering")
    lapse = sect.world.agenda.due("offering_raise")
    if (
        good.unraised
        and lapse is not None
        and (plain := good.made.wait_for(sect.now, good.unraised)) is not None
    ):
        dropped = max(lapse - sect.now, plain)
        wait = dropped if wait is None else min(wait, dropped)
    if wait is None or easing is None:
        return wait
    return min(wait, easing + _time_allowed(sect, easing) - sect.now)


def _time_allowed(sect: Sect, at: int) -> int:
    offering = sect.state.heavens.offering
    return max(DAY, offering.asked + OFFERINGS.patience_days * DAY - at) if offering else DAY


@feature.timer("offering_raise")
def _drop_the_raise(sect: Sect, _: str) -> None:
    """A raise counted on workers who may have left since, so it lasts only the days that it was to take."""
    offering = sect.state.heavens.offering
    for good in offering.goods if offering else ():
        if good.unraised:
            enough = max(good.unraised, good.made.at(sect.now).to_integral_value("ROUND_DOWN"))
            good.count, good.unraised = min(good.count, enough), None
    schedule_gate(sect)


@feature.timer("offering")
def _ease(sect: Sect, _: str) -> None:
    """Once a day, ease each good that would outlast Heaven's patience. The share already made is kept."""
    offering = sect.state.heavens.offering
    if offering is None or all(good.made.at(sect.now) >= good.count for good in offering.goods):
        return
    left = _time_allowed(sect, sect.now)
    for good in offering.goods:
        wait = good.made.wait_for(sect.now, good.count)
        if wait is None or wait > left:
            _ease_good(sect, good, Decimal(left) / SECOND, [each.item for each in offering.goods])
    schedule_gate(sect)
    sect.world.agenda.set("offering", sect.now + DAY)


def _ease_good(sect: Sect, good: Good, seconds: Decimal, asked: Container[str]) -> None:
    made, before = sect.flows.made, good.item
    share = good.made.at(sect.now) / good.count
    if not good.made.rate:
        others = [item for item in ITEMS if made.get(item) and item not in asked]
        if not others:
            return
        good.item = max(others, key=lambda item: (item not in sect.state.marks, ITEMS[item].tier))
    rate = made[good.item]
    rest = max(ONE, (rate * seconds).to_integral_value("ROUND_DOWN"))
    good.count = (rest / (ONE - share)).to_integral_value(ROUND_CEILING)
    good.made = Stock(good.count - rest, rate, sect.now)
    sect.world.report(OfferingEased(before, good.item))


def _rounded(count: Decimal) -> Decimal:
    unit = ONE.scaleb(max(0, count.adjusted() + 1 - _FIGURES))
    return Decimal(int((count / unit).to_integral_value(ROUND_CEILING) * unit))


@feature.check
def _check(sect: Sect) -> None:
    if offering := sect.state.heavens.offering:
        require_known([good.item for good in offering.goods], ITEMS, "sect.heavens")
        require_stocks([good.made for good in offering.goods], sect.now, "sect.heavens")
        require(all(good.count > 0 and good.made.rate >= 0 for good in offering.goods), "sect.heavens")
        require(all(0 <= (good.unraised or 0) <= good.count for good in offering.goods), "sect.heavens")
        require(offering.asked <= sect.now and sect.state.realm == LAST_REALM, "sect.heavens")

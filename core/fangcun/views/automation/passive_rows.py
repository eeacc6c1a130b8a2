"""The rows on a passive mechanism's page, which show its effect on each hall or by-product."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import reduce
from math import prod

from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.content.production.crafts import ITEMS, QUALITIES, RECIPES
from fangcun.content.production.rates import MASTERY
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.halls import layout
from fangcun.sect.halls.offers import level_offer
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.production import mastery, recipes
from fangcun.sect.sect import Sect, hall_name, item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import joined, per_hour, wait_text


class PassiveRow(View):
    id: str
    is_item: bool
    name: str
    figure: str
    note: str


_Line = tuple[str, str] | None
"""A hall's figure and note, or None to leave the hall out."""


def passive_rows(sect: Sect, translator: Translator, mechanism: str) -> list[PassiveRow]:
    if mechanism == "byproducts":
        return list(_byproduct_rows(sect, translator))
    lines = ((hall.id, _OF_A_HALL[mechanism](sect, translator, hall.id)) for hall, _ in sect.built())
    return [PassiveRow(hall, False, translator.say(hall_name(hall)), *line) for hall, line in lines if line]


def _byproduct_rows(sect: Sect, translator: Translator) -> Iterator[PassiveRow]:
    rates: dict[str, Decimal] = {}
    for run in sect.flows.every_run():
        if scrap := run.recipe.byproduct:
            made = run.rate * mastery.byproduct_per_batch(sect, run.recipe)
            rates[scrap.item] = rates.get(scrap.item, ZERO) + made
    for item in (each for each in ITEMS if each in rates):
        held = translator.text("passive_row.held", amount=translator.whole(sect.held(item)))
        yield PassiveRow(item, True, translator.say(item_name(item)), per_hour(translator, rates[item]), held)


def _steps(sect: Sect, hall: str, source: str) -> list[Modifier]:
    return [step for step in explain_hall_qi(sect, hall).steps if step.source.key.startswith(source)]


def _product(translator: Translator, steps: list[Modifier]) -> str:
    return translator.factor(prod((step.value for step in steps), start=ONE))


def _listed(translator: Translator, names: list[str]) -> str:
    return reduce(lambda text, name: joined(translator, text, name), names, "")


def _bulk(sect: Sect, translator: Translator, hall: str) -> _Line:
    offer = level_offer(sect, hall, "max")
    ready = translator.text("passive_row.affordable", count=offer.levels)
    level = translator.text("passive_row.level", level=sect.level(hall))
    return level, ready if offer.wait == 0 else wait_text(translator, offer.wait)


def _mastery(sect: Sect, translator: Translator, hall: str) -> _Line:
    best = max(mastery.milestones(sect, recipe.id) for recipe in HALL_RECIPES[hall])
    note = translator.text("passive_row.milestones", count=best, most=MASTERY.milestones)
    return _product(translator, _steps(sect, hall, "source.mastery")), note


def _breakdown(sect: Sect, translator: Translator, hall: str) -> _Line:
    count = len(explain_hall_qi(sect, hall).steps)
    return translator.per_second(hall_qi(sect, hall)), translator.text("breakdown.count", count=count)


def _synergy(sect: Sect, translator: Translator, hall: str) -> _Line:
    links = _steps(sect, hall, "link.")
    kinds = _listed(translator, [translator.say(link.source) for link in links])
    return _product(translator, links), kinds or translator.text("passive_row.no_links")


def _queue(sect: Sect, translator: Translator, hall: str) -> _Line:
    queue = sect.state.halls[hall].recipes
    slots = translator.text("passive_row.slots", count=len(queue), most=recipes.recipe_slots(sect, hall))
    return slots, _listed(translator, [translator.say(item_name(RECIPES[each].output)) for each in queue])


def _quality(sect: Sect, translator: Translator, hall: str) -> _Line:
    best = max(layout.running(sect.state.halls[hall]), key=lambda recipe: mastery.quality(sect, recipe))
    grade = QUALITIES[mastery.quality(sect, best)]
    return translator.text(f"quality.{grade.id}"), translator.text(f"recipe.{best.id}")


def _array(sect: Sect, translator: Translator, hall: str) -> _Line:
    if sect.state.halls[hall].array is not None:
        return "", translator.text("passive_row.array")
    ratings = [run.rating for run in sect.flows.runs.get(hall, ())]
    for rating in sorted(ratings, key=lambda each: not each.held_by_porters):
        if item := rating.job.carried:
            key = "passive_row.slow_porters" if rating.held_by_porters else "passive_row.porters"
            return "", translator.text(key, item=item_name(item))
    return None


_OF_A_HALL: dict[str, Callable[[Sect, Translator, str], _Line]] = {
    "bulk_buying": _bulk,
    "mastery": _mastery,
    "breakdown": _breakdown,
    "synergy": _synergy,
    "recipe_queue": _queue,
    "quality": _quality,
    "teleport_arrays": _array,
}

"""Where each mechanism that works by itself is at work: a line for each hall, or for each by-product."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import reduce
from math import prod

from fangcun.content.crafts import ITEMS, QUALITIES, RECIPES
from fangcun.content.economy import MASTERY
from fangcun.content.halls import HALL_RECIPES
from fangcun.content.words import Words
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.present.parts import joined, per_hour, wait_text
from fangcun.present.screen import View
from fangcun.sect import layout, mastery, recipes
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.offers import level_offer
from fangcun.sect.sect import Sect, hall_name, item_name


class PassiveRow(View):
    id: str
    is_item: bool
    name: str
    figure: str
    note: str


_Line = tuple[str, str] | None
"""A hall's figure and note; None leaves it out."""


def passive_rows(sect: Sect, words: Words, mechanism: str) -> list[PassiveRow]:
    if mechanism == "byproducts":
        return list(_scraps(sect, words))
    lines = ((hall.id, _OF_A_HALL[mechanism](sect, words, hall.id)) for hall, _ in sect.built())
    return [PassiveRow(hall, False, words.say(hall_name(hall)), *line) for hall, line in lines if line]


def _scraps(sect: Sect, words: Words) -> Iterator[PassiveRow]:
    rates: dict[str, Decimal] = {}
    for run in sect.flows.every_run():
        if scrap := run.recipe.byproduct:
            made = run.rate * mastery.scrap_per_batch(sect, run.recipe)
            rates[scrap.item] = rates.get(scrap.item, ZERO) + made
    for item in (each for each in ITEMS if each in rates):
        held = words.text("passive_row.held", amount=words.whole(sect.held(item)))
        yield PassiveRow(item, True, words.say(item_name(item)), per_hour(words, rates[item]), held)


def _steps(sect: Sect, hall: str, source: str) -> list[Modifier]:
    return [step for step in explain_hall_qi(sect, hall).steps if step.source.key.startswith(source)]


def _product(words: Words, steps: list[Modifier]) -> str:
    return words.factor(prod((step.value for step in steps), start=ONE))


def _listed(words: Words, names: list[str]) -> str:
    return reduce(lambda text, name: joined(words, text, name), names, "")


def _bulk(sect: Sect, words: Words, hall: str) -> _Line:
    offer = level_offer(sect, hall, "max")
    ready = words.text("passive_row.affordable", count=offer.levels)
    level = words.text("passive_row.level", level=sect.level(hall))
    return level, ready if offer.wait == 0 else wait_text(words, offer.wait)


def _mastery(sect: Sect, words: Words, hall: str) -> _Line:
    best = max(mastery.milestones(sect, recipe.id) for recipe in HALL_RECIPES[hall])
    note = words.text("passive_row.milestones", count=best, most=MASTERY.milestones)
    return _product(words, _steps(sect, hall, "source.mastery")), note


def _breakdown(sect: Sect, words: Words, hall: str) -> _Line:
    count = len(explain_hall_qi(sect, hall).steps)
    return words.per_second(hall_qi(sect, hall)), words.text("breakdown.count", count=count)


def _synergy(sect: Sect, words: Words, hall: str) -> _Line:
    links = _steps(sect, hall, "link.")
    kinds = _listed(words, [words.say(link.source) for link in links])
    return _product(words, links), kinds or words.text("passive_row.no_links")


def _queue(sect: Sect, words: Words, hall: str) -> _Line:
    queue = sect.state.halls[hall].recipes
    slots = words.text("passive_row.slots", count=len(queue), most=recipes.recipe_slots(sect, hall))
    return slots, _listed(words, [words.say(item_name(RECIPES[each].output)) for each in queue])


def _quality(sect: Sect, words: Words, hall: str) -> _Line:
    best = max(layout.running(sect.state.halls[hall]), key=lambda recipe: mastery.quality(sect, recipe))
    grade = QUALITIES[mastery.quality(sect, best)]
    return words.text(f"quality.{grade.id}"), words.text(f"recipe.{best.id}")


def _array(sect: Sect, words: Words, hall: str) -> _Line:
    if sect.state.halls[hall].array is not None:
        return "", words.text("passive_row.array")
    ratings = [run.rating for run in sect.flows.runs.get(hall, ())]
    for rating in sorted(ratings, key=lambda each: not each.held_by_porters):
        if item := rating.job.carried:
            key = "passive_row.slow_porters" if rating.held_by_porters else "passive_row.porters"
            return "", words.text(key, item=item_name(item))
    return None


_OF_A_HALL: dict[str, Callable[[Sect, Words, str], _Line]] = {
    "bulk_buying": _bulk,
    "mastery": _mastery,
    "breakdown": _breakdown,
    "synergy": _synergy,
    "recipe_queue": _queue,
    "quality": _quality,
    "teleport_arrays": _array,
}

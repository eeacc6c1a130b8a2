"""What each passive mechanism gives now, as arguments for its messages `passive.<id>.now` and `.detail`."""

from collections.abc import Callable
from decimal import Decimal

from fangcun.content.production.crafts import QUALITIES, RECIPES
from fangcun.content.production.rates import MASTERY, PRODUCTION
from fangcun.kernel.messages import Amount, Argument, Message, Percent
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.halls import layout
from fangcun.sect.halls.levels import BULK_COUNTS
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.production import mastery, recipes
from fangcun.sect.sect import Sect, hall_name

Facts = dict[str, Argument]


def _mastery(sect: Sect) -> Facts:
    steps = (step for hall, _ in sect.built() for step in explain_hall_qi(sect, hall.id).steps)
    best = max((step.value for step in steps if step.source.key == "source.mastery"), default=ONE)
    return {"count": sum(each.milestones for each in sect.state.practice.values()), "factor": Amount(best)}


def _breakdown(sect: Sect) -> Facts:
    hall = max((hall.id for hall, _ in sect.built()), key=lambda hall: hall_qi(sect, hall))
    return {"count": len(explain_hall_qi(sect, hall).steps), "hall": hall_name(hall)}


def _synergy(sect: Sect) -> Facts:
    links = sum(len(kinds) for _, _, kinds in sect.cache.links)
    return {"count": links, "share": Percent(round(layout.feng_shui(sect), 3))}


def _recipe_queue(sect: Sect) -> Facts:
    halls = sect.state.halls
    return {
        "count": sum(len(hall.recipes) > 1 for hall in halls.values()),
        "slots": max(recipes.recipe_slots(sect, hall) for hall in halls),
    }


def _byproducts(sect: Sect) -> Facts:
    runs = sect.flows.every_run()
    rate = sum((run.rate * mastery.byproduct_per_batch(sect, run.recipe) for run in runs), ZERO)
    return {"amount": Amount(Decimal(int(rate * 3600))), "minutes": PRODUCTION.byproduct_minutes}


def _quality(sect: Sect) -> Facts:
    best = max((mastery.quality(sect, RECIPES[recipe]) for recipe in sect.state.practice), default=0)
    return {
        "quality": Message(f"quality.{QUALITIES[best].id}"),
        "share": Percent(MASTERY.quality_yield * best),
    }


def _arrays(sect: Sect) -> Facts:
    return {"used": recipes.arrays(sect) - recipes.free_arrays(sect), "count": recipes.arrays(sect)}


PASSIVES: dict[str, Callable[[Sect], Facts]] = {
    "bulk_buying": lambda _: {"counts": " / ".join(str(count) for count in BULK_COUNTS if count != "max")},
    "mastery": _mastery,
    "breakdown": _breakdown,
    "synergy": _synergy,
    "recipe_queue": _recipe_queue,
    "byproducts": _byproducts,
    "quality": _quality,
    "teleport_arrays": _arrays,
}

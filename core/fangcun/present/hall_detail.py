"""The scroll of one hall: its next leap, the price of its levels, its workers and its multipliers."""

from typing import Literal

from fangcun.content.economy import LEVELS
from fangcun.content.halls import Element, Hall
from fangcun.content.words import Words
from fangcun.present.disciples import Figure, figure
from fangcun.present.hall_recipe import RecipeChoice, RecipeView, recipe_choices, recipe_view
from fangcun.present.parts import (
    BreakdownView,
    ItemAmount,
    OfferView,
    ProgressView,
    bill,
    offer_view,
    progress_view,
    rate_breakdown,
)
from fangcun.present.screen import View
from fangcun.sect.duties import places
from fangcun.sect.halls import is_open
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.offers import level_offer
from fangcun.sect.prices import level_items, next_leap
from fangcun.sect.sect import Sect, hall_name


class GoalView(View):
    task: str
    reward: str
    progress: ProgressView
    hall: str
    """Where to work towards it."""
    wait: str = ""


class LeapView(View):
    level: int
    done: int
    length: int
    factor: str
    items: list[ItemAmount]
    """For every leap that the offer crosses, or else for the next."""


class HallDetail(View):
    id: str
    name: str
    story: str
    element: Element
    element_name: str
    level: int
    income: str
    lock: GoalView | None
    leap: LeapView
    count: int
    """How many levels `offer` is for."""
    offer: OfferView
    recipe: RecipeView
    recipes: list[RecipeChoice]
    seats: int
    workers: list[Figure]
    breakdown: BreakdownView


def hall_detail(sect: Sect, words: Words, hall: Hall, count: int | Literal["max"]) -> HallDetail:
    level, offer = sect.level(hall.id), level_offer(sect, hall.id, count)
    leap = next_leap(level)
    return HallDetail(
        id=hall.id,
        name=words.say(hall_name(hall.id)),
        story=words.text(f"hall.{hall.id}.lore"),
        element=hall.element,
        element_name=words.text(f"element.{hall.element}"),
        level=level,
        income=income_text(sect, words, hall.id),
        lock=lock_of(sect, words, hall),
        leap=LeapView(
            level=leap,
            done=LEVELS.leap_every - (leap - level),
            length=LEVELS.leap_every,
            factor=words.factor(LEVELS.leap_factor),
            items=bill(sect, words, offer.items or level_items(hall.id, level, leap - level)),
        ),
        count=offer.levels,
        offer=offer_view(sect, words, offer.qi, offer.items, words.per_second(offer.gain)),
        recipe=recipe_view(sect, words, hall.id),
        recipes=recipe_choices(sect, words, hall.id),
        seats=places(sect, hall.id),
        workers=[figure(words, worker) for worker in sect.workers(hall.id)],
        breakdown=rate_breakdown(words, explain_hall_qi(sect, hall.id)),
    )


def income_text(sect: Sect, words: Words, hall: str) -> str:
    return words.text("hall_screen.income", rate=words.per_second(hall_qi(sect, hall)))


def lock_of(sect: Sect, words: Words, hall: Hall) -> GoalView | None:
    """What opens a locked hall."""
    if not hall.opens or is_open(sect, hall):
        return None
    return GoalView(
        task=words.text("goal.level", hall=hall_name(hall.opens.hall), level=hall.opens.level),
        reward=words.text("goal.opens", hall=hall_name(hall.id)),
        progress=progress_view(words, sect.level(hall.opens.hall), hall.opens.level),
        hall=hall.opens.hall,
    )

"""The scroll of one hall: its levels, trait, workers and multipliers, or its nodes, or its recipes."""

from typing import Literal

from fangcun.content.economy import LEVELS
from fangcun.content.halls import HALL_RECIPES, Element, Hall
from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.game.preview import Price, preview
from fangcun.present.breakdown import NAMED_BEFORE_UNLOCK, abridged
from fangcun.present.effects import effect_text
from fangcun.present.figures import Figure, figure
from fangcun.present.gains import income_share, return_on
from fangcun.present.hall_nodes import NodesView, nodes_view
from fangcun.present.hall_recipe import CraftView, RecipeView, craft_view, recipe_view
from fangcun.present.parts import (
    BreakdownView,
    GoalView,
    ItemAmount,
    OfferView,
    bill,
    offer_view,
    progress_view,
    rate_breakdown,
)
from fangcun.present.screen import View
from fangcun.sect.duties import places
from fangcun.sect.halls import BuyLevels, is_open, trait
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.offers import level_offer
from fangcun.sect.prices import level_items, next_leap
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.within_reach import can_buy_node

HallPage = Literal["levels", "nodes", "craft"]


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
    returns: str
    """The qi a second that the offer adds, and its payback. Like its share, empty unless it is on show."""
    trait_name: str
    trait: str
    first_recipe: RecipeView | None
    """What it will start with, until it is built."""
    starved: bool
    node_ready: bool
    nodes: NodesView | None
    craft: CraftView | None
    """Each is None unless its page is on show."""
    seats: int
    workers: list[Figure]
    breakdown: BreakdownView


def hall_detail(
    game: Game, words: Words, hall: Hall, count: int | Literal["max"], page: HallPage
) -> HallDetail:
    sect = game.sect
    level, offer = sect.level(hall.id), level_offer(sect, hall.id, count)
    leap, share, returns = next_leap(level), "", ""
    if is_open(sect, hall) and (page == "levels" or not level):
        gain = preview(game, BuyLevels(hall.id, offer.levels), price=Price(offer.qi, offer.items))
        share, returns = income_share(words, gain), return_on(words, offer.qi, gain)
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
        offer=offer_view(sect, words, offer.qi, offer.items, share),
        returns=returns,
        trait_name=words.text(f"hall.{hall.id}.trait_name"),
        trait=effect_text(words, trait(sect, hall.id)),
        first_recipe=None if level else recipe_view(sect, words, HALL_RECIPES[hall.id][0]),
        starved=any(run.short_of for run in sect.flows.runs.get(hall.id, ())),
        node_ready=can_buy_node(sect, hall.id),
        nodes=nodes_view(sect, words, hall.id) if level and page == "nodes" else None,
        craft=craft_view(sect, words, hall.id) if level and page == "craft" else None,
        seats=places(sect, hall.id),
        workers=[figure(words, worker) for worker in sect.workers(hall.id)],
        breakdown=rate_breakdown(words, abridged(explain_hall_qi(sect, hall.id), NAMED_BEFORE_UNLOCK)),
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

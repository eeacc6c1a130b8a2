"""The details of one hall: its levels, trait, workers and multipliers, or its nodes, or its recipes."""

from typing import Literal

from fangcun.content.halls.growth import LEVELS
from fangcun.content.halls.halls import HALL_RECIPES, Element, Hall
from fangcun.game.previews.preview import Playable, Price, preview
from fangcun.sect.disciples.duties import places
from fangcun.sect.halls.levels import BuyLevels, is_open, leap_items, trait
from fangcun.sect.halls.offers import level_offer
from fangcun.sect.halls.within_reach import can_buy_node
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.prices import next_leap
from fangcun.sect.sect import Sect, hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import BreakdownView, progress_view, rate_breakdown
from fangcun.views.common.breakdown import NAMED_BEFORE_UNLOCK, abridged
from fangcun.views.common.effects import effect_text
from fangcun.views.common.gains import income_share, return_on
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.common.widgets import GoalView, ItemAmount, OfferView, cost, offer_view
from fangcun.views.halls.nodes import NodesView, nodes_view
from fangcun.views.halls.recipe import CraftView, RecipeView, craft_view, recipe_view

HallPage = Literal["levels", "nodes", "craft"]


class LeapView(View):
    level: int
    done: int
    length: int
    factor: str
    items: list[ItemAmount]
    """The items for every leap that the offer crosses, or for the next leap if it crosses none."""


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
    """The qi a second that the offer adds, and its payback.

    This and the offer's share of income need a preview, so they are empty unless the offer is on show.
    """
    trait_name: str
    trait: str
    first_recipe: RecipeView | None
    """The recipe that the hall will start with. None once it is built."""
    starved: bool
    node_ready: bool
    nodes: NodesView | None
    craft: CraftView | None
    """`nodes` and `craft` are each None unless their page is on show."""
    seats: int
    workers: list[Figure]
    breakdown: BreakdownView


def hall_detail(
    game: Playable, translator: Translator, hall: Hall, count: int | Literal["max"], page: HallPage
) -> HallDetail:
    sect = game.sect
    level, offer = sect.level(hall.id), level_offer(sect, hall.id, count)
    leap, share, returns = next_leap(level), "", ""
    if is_open(sect, hall) and (page == "levels" or not level):
        gain = preview(game, BuyLevels(hall.id, offer.levels), price=Price(offer.qi, offer.items))
        share, returns = income_share(translator, gain), return_on(translator, offer.qi, gain)
    return HallDetail(
        id=hall.id,
        name=translator.say(hall_name(hall.id)),
        story=translator.text(f"hall.{hall.id}.lore"),
        element=hall.element,
        element_name=translator.text(f"element.{hall.element}"),
        level=level,
        income=income_text(sect, translator, hall.id),
        lock=lock_of(sect, translator, hall),
        leap=LeapView(
            level=leap,
            done=LEVELS.leap_every - (leap - level),
            length=LEVELS.leap_every,
            factor=translator.factor(LEVELS.leap_factor),
            items=cost(sect, translator, offer.items or leap_items(sect, hall.id, level, leap - level)),
        ),
        count=offer.levels,
        offer=offer_view(sect, translator, offer.qi, offer.items, share),
        returns=returns,
        trait_name=translator.text(f"hall.{hall.id}.trait_name"),
        trait=effect_text(translator, trait(sect, hall.id)),
        first_recipe=None if level else recipe_view(sect, translator, HALL_RECIPES[hall.id][0]),
        starved=any(run.short_of for run in sect.flows.runs.get(hall.id, ())),
        node_ready=can_buy_node(sect, hall.id),
        nodes=nodes_view(sect, translator, hall.id) if level and page == "nodes" else None,
        craft=craft_view(sect, translator, hall.id) if level and page == "craft" else None,
        seats=places(sect, hall.id),
        workers=[figure(translator, worker) for worker in sect.workers(hall.id)],
        breakdown=rate_breakdown(translator, abridged(explain_hall_qi(sect, hall.id), NAMED_BEFORE_UNLOCK)),
    )


def income_text(sect: Sect, translator: Translator, hall: str) -> str:
    return translator.text("hall_screen.income", rate=translator.per_second(hall_qi(sect, hall)))


def lock_of(sect: Sect, translator: Translator, hall: Hall) -> GoalView | None:
    """What opens a locked hall."""
    if not hall.opens or is_open(sect, hall):
        return None
    return GoalView(
        task=translator.text("goal.level", hall=hall_name(hall.opens.hall), level=hall.opens.level),
        reward=translator.text("goal.opens", hall=hall_name(hall.id)),
        progress=progress_view(translator, sect.level(hall.opens.hall), hall.opens.level),
        hall=hall.opens.hall,
    )

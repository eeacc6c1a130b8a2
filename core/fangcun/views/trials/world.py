"""The current pocket world, drawn with the parts of the halls screen."""

import math
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.halls.halls import HALLS, Element
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import RECIPES
from fangcun.content.trials.trials import TRIAL_RULES, TRIALS, Law
from fangcun.game.trials.counts import Survey
from fangcun.game.trials.laws import rulings
from fangcun.game.trials.opening import trial_name
from fangcun.game.trials.plans import usable_recipes
from fangcun.game.trials.pocket import Pocket, plots_of
from fangcun.game.trials.rewards import grade_name
from fangcun.kernel.numbers import ONE
from fangcun.sect.disciples.duties import post_name
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.halls.levels import MOST_AT_ONCE
from fangcun.sect.income import explain_hall_qi
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, joined, rate_breakdown
from fangcun.views.common.breakdown import abridged
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext
from fangcun.views.decrees.traits import trait_shown
from fangcun.views.halls.detail import HallDetail, HallPage, hall_detail
from fangcun.views.halls.mountain import HallMarker, LinkView, MapPoint, MoveView, link_views, marker
from fangcun.views.trials.gains import harmony_after, harmony_line, harmony_now
from fangcun.views.trials.present import shown_pocket
from fangcun.views.trials.wording import clause_text, goal_progress, harmony_text, law_lines, pace_text

_HUNDREDTH = Decimal("0.01")
_COUNTS_OF_TIERS = ("tier", "next_tier", "peer")


class WorldParams(Params):
    hall: str | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] | Literal["max"] = 1
    page: HallPage = "levels"
    moving: bool = False


class EmptyPlot(View):
    plot: str
    at: MapPoint
    move: MoveView | None


class CrewMember(View):
    who: Figure
    element: Element
    post: str


class PocketView(View):
    id: str
    name: str
    day: str
    law: list[str]
    hint: str
    qi: str
    income: str
    harmony: str
    aim: str
    """The next grade that the plan has not reached, if there is one."""
    restore: str
    """The label of the button that goes back to the best plan, if this one is worse."""
    pace: str
    progress: ProgressView
    realm: int
    hue: int
    """The degrees by which the colours of its mountain are turned."""
    halls: list[HallMarker]
    links: list[LinkView]
    empty: list[EmptyPlot]
    crew: list[CrewMember]
    detail: HallDetail


class WorldView(View):
    world: PocketView | None


def draw(context: ViewContext, params: WorldParams) -> WorldView:
    pocket, translator = shown_pocket(context.game), context.translator
    if pocket is None:
        return WorldView(None)
    sect, law, survey = pocket.sect, pocket.law, Survey(pocket.sect, pocket.law.decree)
    picked = params.hall if params.hall in TRIAL_RULES.halls else TRIAL_RULES.halls[0]
    moving, harmony = picked if params.moving else None, harmony_now(pocket)
    at = {plot: hall for hall, plot in survey.plots.items()}
    best = context.game.state.trials.records[law.id].harmony
    world = PocketView(
        id=law.id,
        name=translator.say(trial_name(law.id)),
        day=translator.text("trial_screen.day", day=pocket.day),
        law=law_lines(translator, law),
        hint=translator.text(f"trial.{law.trial.id}.hint"),
        qi=translator.whole(sect.qi),
        income="" if pocket.state.done else translator.per_second(sect.state.qi.rate),
        harmony=translator.text("trial_screen.harmony", harmony=harmony_text(harmony)),
        aim=_aim(translator, law, best),
        restore=translator.text("trial_screen.restore", harmony=harmony_text(best)) if harmony < best else "",
        pace=translator.text("trial_screen.done")
        if pocket.state.done
        else pace_text(translator, law, harmony),
        progress=goal_progress(translator, pocket.state.gathered.at(pocket.now)),
        realm=law.mountain,
        hue=_hue(law),
        halls=[_marker(pocket, translator, survey, at[plot], moving) for plot in PLOTS if plot in at],
        links=_links(pocket, translator, picked),
        empty=[
            EmptyPlot(plot, MapPoint(PLOTS[plot].x, PLOTS[plot].y), _move(pocket, translator, moving, plot))
            for plot in plots_of(law)
            if plot not in at
        ],
        crew=[
            CrewMember(
                figure(translator, each, of_the_sect=False), each.element, translator.say(post_name(each))
            )
            for each in sect.state.disciples
        ],
        detail=_detail(pocket, translator, survey, picked, params),
    )
    return WorldView(world)


def _hue(law: Law) -> int:
    """Each world has its own, well away from the sect's."""
    return 50 + 67 * list(TRIALS).index(law.trial.id) % 260


def _links(pocket: Pocket, translator: Translator, picked: str) -> list[LinkView]:
    """Where the law takes all worth from links, they show only who is next to whom."""
    links = link_views(pocket.sect, translator, pocket.law.mountain, picked)
    if pocket.sect.modifiers.value("synergy"):
        return links
    return [LinkView(each.first, each.second, 0, [], "", "") for each in links]


def _aim(translator: Translator, law: Law, best: Decimal) -> str:
    for grade, needed in enumerate(law.grades, start=2):
        if best < needed:
            return translator.text("trial_screen.aim", grade=grade_name(grade), harmony=harmony_text(needed))
    return translator.text("trial_screen.best", harmony=harmony_text(best))


def _marker(
    pocket: Pocket, translator: Translator, survey: Survey, hall: str, moving: str | None
) -> HallMarker:
    view = marker(pocket, translator, HALLS[hall], survey.plots[hall], None, is_puzzling=True)
    effects = (each.effect() for each in rulings(pocket.law, survey, hall))
    factor = math.prod((each.value for each in effects if each.stat == "qi"), start=ONE)
    told = _traits(pocket.law, translator, survey, hall)
    view.tag = " ".join(told if factor == ONE else [*told, _factor(translator, factor)])
    view.move = None if hall == moving else _move(pocket, translator, moving, view.plot)
    return view


def _traits(law: Law, translator: Translator, survey: Survey, hall: str) -> list[str]:
    """What the law looks at in a hall, if the map has no other sign of it."""
    trait, told = trait_shown(law.decree), []
    if trait == "school":
        told.append(translator.text(f"school.{HALLS[hall].school}"))
    if trait == "tier" or any(clause.per in _COUNTS_OF_TIERS for clause in law.clauses):
        told.append(translator.text("store_screen.tier", tier=survey.tier(hall)))
    return told


def _move(pocket: Pocket, translator: Translator, hall: str | None, plot: str) -> MoveView | None:
    if hall is None:
        return None
    order = MoveHall(hall, plot)
    return MoveView(
        [harmony_line(pocket, translator, order).text], harmony_after(pocket, order) > harmony_now(pocket)
    )


def _detail(
    pocket: Pocket, translator: Translator, survey: Survey, hall: str, params: WorldParams
) -> HallDetail:
    """The law takes the place of the hall's trait, which a pocket world does without."""
    view = hall_detail(pocket, translator, HALLS[hall], params.count, params.page)
    view.trait_name, view.trait = translator.text("trial_screen.law"), ""
    for each in rulings(pocket.law, survey, hall):
        clause, factor = clause_text(translator, each.clause), _factor(translator, each.effect().value)
        view.trait = joined(
            translator, view.trait, translator.text("trial_screen.here", clause=clause, factor=factor)
        )
    steps = explain_hall_qi(pocket.sect, hall)
    view.breakdown = rate_breakdown(translator, abridged(steps, named=len(steps.steps)))
    if view.craft:
        view.craft.recipes = [each for each in view.craft.recipes if each.id in usable_recipes(hall)]
        for recipe in view.craft.recipes:
            tier = translator.text("store_screen.tier", tier=RECIPES[recipe.id].tier)
            recipe.name = joined(translator, recipe.name, tier)
    if pocket.state.done:
        _drop_waits(view, translator.text("trial_screen.stopped"))
    return view


def _drop_waits(view: HallDetail, note: str) -> None:
    """A finished world's clock has stopped, so what it cannot pay for now it never will."""
    view.returns = ""
    if not view.offer.affordable:
        view.offer.note = note
    for line in view.nodes.lines if view.nodes else ():
        if line.price and not line.locked and not line.affordable:
            line.note = note


def _factor(translator: Translator, factor: Decimal) -> str:
    return translator.factor(factor.quantize(_HUNDREDTH) if factor >= _HUNDREDTH else factor)

"""What a hall makes, how well it is supplied, what else it could make, and its teleport array."""

from decimal import Decimal

from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.content.production.crafts import QUALITIES, Recipe
from fangcun.content.production.rates import MASTERY
from fangcun.kernel.messages import Amount, Message, Percent
from fangcun.kernel.numbers import ZERO
from fangcun.sect.flows.records import Run
from fangcun.sect.production.mastery import byproduct_per_batch, milestones, next_milestone, quality
from fangcun.sect.production.recipes import arrays, can_run, free_arrays, recipe_slots
from fangcun.sect.sect import Sect, item_name
from fangcun.sect.state import Priority
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import ProgressView, joined, progress_view, wait_text
from fangcun.views.common.widgets import ItemAmount


class RotationChange(View):
    label: str
    recipes: list[str]
    """What the hall would then run."""


class MasteryView(View):
    name: str
    progress: ProgressView
    note: str


class RecipeView(View):
    id: str
    name: str
    inputs: list[ItemAmount]
    output: ItemAmount
    running: bool
    supply: str
    starved: bool
    flow: str
    changes: list[RotationChange]
    porters: str = ""
    byproduct: str = ""
    quality: str = ""
    grade: int = 0
    mastery: MasteryView | None = None


class ArrayView(View):
    priority: Priority | None
    can_have: bool
    spare: str


class CraftView(View):
    slots: str
    """Empty while a hall runs one recipe only."""
    note: str
    recipes: list[RecipeView]
    array: ArrayView | None


def craft_view(sect: Sect, translator: Translator, hall: str) -> CraftView:
    state, slots = sect.state.halls[hall], recipe_slots(sect, hall)
    view = CraftView(
        slots=translator.text("hall_craft.slots", count=len(state.recipes), slots=slots) if slots > 1 else "",
        note=translator.text("hall_craft.ordered") if state.orders else "",
        recipes=[_in_full(sect, translator, recipe) for recipe in HALL_RECIPES[hall]],
        array=None,
    )
    if sect.has("teleport_arrays"):
        free = free_arrays(sect)
        spare = translator.text("hall_craft.spare", count=max(0, free), all=arrays(sect))
        view.array = ArrayView(state.array, state.array is not None or free > 0, spare)
    return view


def recipe_view(sect: Sect, translator: Translator, recipe: Recipe) -> RecipeView:
    run = run_of(sect, recipe)
    short_of = run.short_of if run else None

    def amount(item: str, count: int) -> ItemAmount:
        return ItemAmount(item, translator.say(item_name(item)), f"×{count}", item == short_of)

    return RecipeView(
        id=recipe.id,
        name=translator.text(f"recipe.{recipe.id}"),
        inputs=[amount(item, count) for item, count in recipe.inputs.items()],
        output=amount(recipe.output, recipe.count),
        running=run is not None,
        supply=supply_text(translator, run) if run else idle_text(sect, translator, recipe),
        starved=short_of is not None,
        flow=flow_text(translator, run, run.rating.gives) if run else "",
        changes=rotation_changes(sect, translator, recipe),
    )


def run_of(sect: Sect, recipe: Recipe) -> Run | None:
    return next((run for run in sect.flows.runs.get(recipe.hall, ()) if run.recipe is recipe), None)


def rotation_changes(sect: Sect, translator: Translator, recipe: Recipe) -> list[RotationChange]:
    """Every way in which the hall's rotation can take or drop this recipe."""
    if not can_run(sect, recipe):
        return []
    chosen, changes = sect.state.halls[recipe.hall].recipes, {}
    if chosen != [recipe.id]:
        changes["only" if len(chosen) > 1 else "switch"] = [recipe.id]
    if set(chosen) != {recipe.id}:
        if recipe.id in chosen:
            changes["drop"] = [each for each in chosen if each != recipe.id]
        if len(chosen) < recipe_slots(sect, recipe.hall):
            changes["again" if recipe.id in chosen else "add"] = [*chosen, recipe.id]
    return [RotationChange(translator.text(f"hall_craft.{how}"), recipes) for how, recipes in changes.items()]


def flow_text(translator: Translator, run: Run, per_batch: Decimal) -> str:
    return translator.per_minute(run.rate * per_batch) if run.rate else translator.text("hall_screen.stopped")


def idle_text(sect: Sect, translator: Translator, recipe: Recipe) -> str:
    """Why a recipe is not running."""
    if can_run(sect, recipe):
        return translator.text("store_screen.idle")
    key = "store_screen.from_level" if sect.level(recipe.hall) else "store_screen.unbuilt"
    return translator.text(key, level=recipe.level)


def supply_text(translator: Translator, run: Run) -> str:
    if run.short_of:
        share = _whole_percent(run.rate / run.rating.reach)
        return translator.text("hall_screen.undersupplied", item=item_name(run.short_of), share=share)
    return translator.text("hall_screen.supplied" if run.recipe.inputs else "hall_screen.gathered")


def _whole_percent(share: Decimal) -> Percent:
    return Percent(share.scaleb(2).to_integral_value("ROUND_DOWN").scaleb(-2))


def _in_full(sect: Sect, translator: Translator, recipe: Recipe) -> RecipeView:
    view, run = recipe_view(sect, translator, recipe), run_of(sect, recipe)
    if run and run.share < 1:
        view.supply = joined(
            translator, view.supply, translator.text("hall_craft.turn", share=_whole_percent(run.share))
        )
    if run and (carried := run.rating.job.carried) and run.rating.held_by_porters:
        share = _whole_percent(run.rating.reach / run.rating.capacity)
        view.porters = translator.text("hall_craft.porters", item=item_name(carried), share=share)
    if recipe.byproduct and (count := byproduct_per_batch(sect, recipe)):
        scrap = item_name(recipe.byproduct.item)
        view.byproduct = translator.text("hall_craft.byproduct", item=scrap, count=Amount(count))
    if sect.has("quality") and can_run(sect, recipe):
        view.grade = quality(sect, recipe)
        view.quality = translator.say(Message(f"quality.{QUALITIES[view.grade].id}"))
    if sect.has("mastery") and can_run(sect, recipe):
        view.mastery = _mastery(sect, translator, recipe)
    return view


def _mastery(sect: Sect, translator: Translator, recipe: Recipe) -> MasteryView:
    name = translator.text("hall_craft.mastery", count=milestones(sect, recipe.id), all=MASTERY.milestones)
    goal, practice = next_milestone(sect, recipe), sect.state.practice.get(recipe.id)
    if goal is None:
        return MasteryView(name, ProgressView(1, ""), translator.text("hall_craft.mastered"))
    progress = progress_view(
        translator, practice.batches.at(sect.now) if practice else ZERO, goal.to_integral_value("ROUND_UP")
    )
    wait = practice.batches.wait_for(sect.now, goal) if practice else None
    batches = translator.text("hall_craft.batches", progress=progress.text)
    return MasteryView(
        name, progress, joined(translator, batches, "" if wait is None else wait_text(translator, wait))
    )

"""What a hall makes, how well it is supplied, and what else it could make."""

from decimal import Decimal

from fangcun.content.halls import HALL_RECIPES
from fangcun.content.words import Words
from fangcun.kernel.messages import Percent
from fangcun.present.parts import ItemAmount
from fangcun.present.screen import View
from fangcun.sect.flows import Run
from fangcun.sect.recipes import can_run
from fangcun.sect.sect import Sect, item_name


class RecipeView(View):
    id: str
    inputs: list[ItemAmount]
    output: ItemAmount
    supply: str
    starved: bool
    flow: str


class RecipeChoice(View):
    value: str
    label: str
    disabled: bool


def recipe_view(sect: Sect, words: Words, hall: str) -> RecipeView:
    """For a hall that is not built, the recipe that it would start with."""
    run = next(iter(sect.flows.runs.get(hall, ())), None)
    recipe, short_of = (run.recipe, run.short_of) if run else (HALL_RECIPES[hall][0], None)

    def amount(item: str, count: int) -> ItemAmount:
        return ItemAmount(item, words.say(item_name(item)), f"×{count}", item == short_of)

    return RecipeView(
        id=recipe.id,
        inputs=[amount(item, count) for item, count in recipe.inputs.items()],
        output=amount(recipe.output, recipe.count),
        supply=supply_text(words, run) if run else "",
        starved=short_of is not None,
        flow=flow_text(words, run, run.rating.gives) if run else "",
    )


def recipe_choices(sect: Sect, words: Words, hall: str) -> list[RecipeChoice]:
    choices = []
    for recipe in HALL_RECIPES[hall]:
        label, locked = words.say(item_name(recipe.output)), not can_run(sect, recipe)
        if locked:
            label = words.text("hall_screen.recipe_at", recipe=label, level=recipe.level)
        choices.append(RecipeChoice(recipe.id, label, locked))
    return choices


def flow_text(words: Words, run: Run, per_batch: Decimal) -> str:
    return words.per_minute(run.rate * per_batch) if run.rate else words.text("hall_screen.stopped")


def supply_text(words: Words, run: Run) -> str:
    if run.short_of:
        share = Percent(run.supply.scaleb(2).to_integral_value("ROUND_DOWN").scaleb(-2))
        return words.text("hall_screen.undersupplied", item=item_name(run.short_of), share=share)
    return words.text("hall_screen.supplied" if run.recipe.inputs else "hall_screen.gathered")

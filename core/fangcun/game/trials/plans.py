"""Reads the plan that a pocket world follows, and lays out a new world to a plan."""

from fangcun.content.halls.halls import ELEMENTS, HALL_RECIPES
from fangcun.content.trials.trials import TRIAL_RULES, Plan
from fangcun.game.trials.state import PocketState
from fangcun.kernel.chance import Chance
from fangcun.kernel.numbers import ONE
from fangcun.kernel.world import World, WorldState
from fangcun.sect.disciples.candidates import draw_look
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.disciples.roster import enrol
from fangcun.sect.sect import Sect
from fangcun.sect.state import HallState, SectState

POSTS = (*TRIAL_RULES.halls, "study", "seclusion")


def usable_recipes(hall: str) -> list[str]:
    """Those whose ingredients a pocket world can make."""
    made = {recipe.output for each in TRIAL_RULES.halls for recipe in HALL_RECIPES[each]}
    return [recipe.id for recipe in HALL_RECIPES[hall] if made >= recipe.inputs.keys()]


def plan_of(sect: SectState) -> Plan:
    return Plan(
        plots={hall: sect.halls[hall].plot for hall in TRIAL_RULES.halls},
        recipes={hall: sorted(set(sect.halls[hall].recipes)) for hall in TRIAL_RULES.halls},
        posts={each.element: each.hall or each.duty for each in sect.disciples},
    )


def assignment(disciple: int, post: str) -> Assign:
    if post in TRIAL_RULES.halls:
        return Assign(disciple, post)
    return Assign(disciple, duty="study" if post == "study" else "seclusion")


def founded(plan: Plan, seed: int) -> PocketState:
    """A new world, with every hall at its first level and a disciple of each root."""
    halls = {hall: HallState(1, plan.plots[hall], list(plan.recipes[hall])) for hall in TRIAL_RULES.halls}
    state = PocketState(WorldState(Chance(seed)), SectState(realm=TRIAL_RULES.realm, halls=halls))
    sect = Sect(World(state.world), state.sect)
    for element in ELEMENTS:
        enrol(sect, draw_look(sect, "looks"), element, ONE, None)
    adopt(state.sect, plan)
    return state


def adopt(sect: SectState, plan: Plan) -> None:
    """Rearrange a world that is not open. Opening it works out what follows."""
    for hall, built in sect.halls.items():
        built.plot, built.recipes = plan.plots[hall], list(plan.recipes[hall])
    for disciple in sect.disciples:
        order = assignment(disciple.id, plan.posts[disciple.element])
        disciple.duty, disciple.hall = order.duty, order.hall

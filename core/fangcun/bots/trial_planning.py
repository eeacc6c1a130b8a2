"""Looks for a better plan for a pocket world, one change at a time."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.content.trials.trials import TRIAL_RULES, Law, Plan
from fangcun.game.trials.harmony import strength
from fangcun.game.trials.plans import POSTS, founded, usable_recipes
from fangcun.game.trials.pocket import Pocket, plots_of
from fangcun.kernel.numbers import ONE, in_game_context
from fangcun.sect.disciples.duties import places
from fangcun.sect.production.recipes import recipe_slots


class Planner:
    @in_game_context
    def __init__(self, law: Law, start: Plan) -> None:
        sect, hall = Pocket(law, founded(start, seed=0), ONE).sect, TRIAL_RULES.halls[0]
        self._law, self._places, self._slots = law, places(sect, hall), recipe_slots(sect, hall)

    def changes(self, plan: Plan) -> Iterator[Plan]:
        """Every plan that one command makes of this one."""
        at = {plot: hall for hall, plot in plan.plots.items()}
        for one, other in combinations(plots_of(self._law), 2):
            if moved := {at[a]: b for a, b in ((one, other), (other, one)) if a in at}:
                yield replace(plan, plots=plan.plots | moved)
        for hall, chosen in plan.recipes.items():
            for size in range(1, self._slots + 1):
                for rotation in map(list, combinations(sorted(usable_recipes(hall)), size)):
                    if rotation != chosen:
                        yield replace(plan, recipes=plan.recipes | {hall: rotation})
        taken = list(plan.posts.values())
        for element, held in plan.posts.items():
            for post in POSTS:
                if post != held and (post not in HALL_RECIPES or taken.count(post) < self._places):
                    yield replace(plan, posts=plan.posts | {element: post})

    def improved(self, plan: Plan, most_changes: int) -> Plan:
        """Make the best single change, again and again."""
        for _ in range(most_changes):
            best = max([plan, *self.changes(plan)], key=lambda each: strength(self._law, each))
            if best is plan:
                break
            plan = best
        return plan

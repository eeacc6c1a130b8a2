"""Fits the trials: the usual plan of each mountain, a plan for each law, and the harmony of each grade.

A plan is found by simulated annealing from a fixed seed, and then polished until no single change helps. The
usual plan is the best found with no law. A trial's third grade asks for 85% of its plan's harmony, and
its second for the square root of that. Name trials as arguments to fit only those.
"""

import json
import math
import random
import sys
from decimal import ROUND_DOWN, Decimal

import msgspec
from msgspec.structs import replace

from fangcun.bots.trial_planning import Planner
from fangcun.bots.trials import FITTED_PLANS
from fangcun.content.halls.halls import ELEMENTS, HALL_RECIPES
from fangcun.content.trials.trials import FIT, TRIAL_RULES, TRIALS, Law, Plan, law_of
from fangcun.game.trials.harmony import harmony, strength
from fangcun.game.trials.pocket import plots_of
from fangcun.kernel.content_files import FOLDER

STEPS = 4000
FIRST_HEAT, LAST_HEAT = 0.35, 0.015
TOP_SHARE = Decimal("0.85")
HEADER = "# Written by build/refit_trials.py.\n"


def anneal(law: Law, plan: Plan) -> Plan:
    chance, planner = random.Random(law.id), Planner(law, plan)
    score = math.log(strength(law, plan))
    best, changes = (score, plan), list(planner.changes(plan))
    for step in range(STEPS):
        heat = FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** (step / STEPS)
        tried = chance.choice(changes)
        its_score = math.log(strength(law, tried))
        if its_score - score > heat * math.log(1 - chance.random()):
            score, plan, changes = its_score, tried, list(planner.changes(tried))
            best = max(best, (score, plan), key=lambda pair: pair[0])
    return planner.improved(best[1], most_changes=20)


def usual_plan(mountain: int) -> Plan:
    lawless = replace(next(iter(TRIALS.values())), mountain=mountain, clauses=[], effects=[])
    law, halls = Law(id=f"mountain {mountain}", parts=(lawless,)), TRIAL_RULES.halls
    start = Plan(
        plots=dict(zip(halls, plots_of(law), strict=False)),
        recipes={hall: [HALL_RECIPES[hall][0].id] for hall in halls},
        posts=dict(zip(ELEMENTS, halls, strict=False)),
    )
    return anneal(law, start)


def grades(best: Decimal) -> tuple[Decimal, Decimal]:
    top, tenth = best * TOP_SHARE, Decimal("0.1")
    return top.sqrt().quantize(tenth, ROUND_DOWN), top.quantize(tenth, ROUND_DOWN)


def written(heading: str, plan: Plan) -> str:
    tables = [
        f"{name} = {{ {', '.join(f'{key} = {json.dumps(value)}' for key, value in table.items())} }}"
        for name, table in msgspec.to_builtins(plan).items()
    ]
    return "\n".join(["", heading, *tables, ""])


def main(only: list[str]) -> None:
    if not only:
        FIT.usual = [usual_plan(mountain) for mountain in range(1, TRIAL_RULES.realm + 1)]
    for trial in only or TRIALS:
        law = law_of(trial)
        plan = FITTED_PLANS[trial] = anneal(law, law.usual)
        FIT.grades[trial] = grades(harmony(law, plan))
        print(f"{trial}: harmony {harmony(law, plan)}", flush=True)
    fitted = [trial for trial in TRIALS if trial in FIT.grades]
    lines = [f"{trial} = [{FIT.grades[trial][0]}, {FIT.grades[trial][1]}]\n" for trial in fitted]
    usual = [written("[[trial_fit.usual]]", plan) for plan in FIT.usual]
    plans = [written(f"[{trial}]", FITTED_PLANS[trial]) for trial in fitted]
    folder = FOLDER / "trials"
    (folder / "tables" / "fit.toml").write_text("".join([HEADER, "[trial_fit.grades]\n", *lines, *usual]))
    (folder / "plans" / "fitted.toml").write_text("".join([HEADER, *plans]))


if __name__ == "__main__":
    main(sys.argv[1:])

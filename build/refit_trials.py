"""Fits the trials: the usual plan of each mountain, a plan for each law, and the harmony of each grade.

A plan is found by simulated annealing from a fixed seed, and then polished until no single change helps. The
usual plan is the best found with no law. A trial's third grade asks for 85% of its plan's harmony, and
its second for the square root of that. Name trials as arguments to fit only those.

Each trial is then tried with the decrees, and keeps the first few with which it makes a good puzzle. Last,
every trial is played, for the page's estimate. The argument `combined` or `paces` starts at that step.
"""

import json
import math
import random
import sys
from collections import Counter
from decimal import ROUND_DOWN, Decimal
from itertools import islice

import msgspec
from msgspec.structs import replace

from fangcun.bots.trial_pacing import days_to_finish, is_well_paced
from fangcun.bots.trial_planning import Planner
from fangcun.bots.trials import FITTED_PLANS
from fangcun.content.decrees.decrees import DECREES, Decree
from fangcun.content.halls.halls import ELEMENTS, HALL_RECIPES
from fangcun.content.trials.trials import COMBINED, FIT, JOINER, TRIAL_RULES, TRIALS, Law, Plan, law_of
from fangcun.game.trials.counts import halls_meeting
from fangcun.game.trials.harmony import harmony, strength
from fangcun.game.trials.pocket import plots_of
from fangcun.kernel.content_files import FOLDER

STEPS = 4000
FIRST_HEAT, LAST_HEAT = 0.35, 0.015
TOP_SHARE = Decimal("0.85")
DECREES_A_TRIAL = 4
MOST_CHANGES = 3
HEADER = "# Written by build/refit_trials.py.\n"
TABLES, PLANS = FOLDER / "trials" / "tables", FOLDER / "trials" / "plans"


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
    law, halls = Law(id=f"mountain {mountain}", trial=lawless), TRIAL_RULES.halls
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


def adapted(law: Law, decree: Decree, plan: Plan) -> Plan:
    """Make the best of the changes that bring another hall under the decree, for as long as one gains."""
    planner = Planner(law, plan)
    for _ in range(MOST_CHANGES):
        met = halls_meeting(decree, plan.plots, plan.recipes)
        wider = [it for it in planner.changes(plan) if halls_meeting(decree, it.plots, it.recipes) - met]
        best = max([plan, *wider], key=lambda each: strength(law, each))
        if best is plan:
            break
        plan = best
    return plan


def combine(trial: str, decree: Decree) -> bool:
    """Keep the pair if its top grade takes a plan for both, and it lasts as long as a trial should."""
    law, old = law_of(trial + JOINER + decree.id), FITTED_PLANS[trial]
    plan = adapted(law, decree, old)
    needs = COMBINED[law.id] = grades(harmony(law, plan))
    takes_both = needs[-1] > max(harmony(law, old), TRIAL_RULES.decree_qi)
    if takes_both and is_well_paced(days_to_finish(law.id, law.usual), days_to_finish(law.id, plan)):
        FITTED_PLANS[law.id] = plan
        print(f"{law.id}: harmony {harmony(law, old)}, and {harmony(law, plan)} once adapted", flush=True)
        return True
    del COMBINED[law.id]
    return False


def fit_combined() -> None:
    """A pocket world has its own map and no training, so only plain patterns can hold there."""
    plain = [each for each in DECREES.values() if each.pattern and not each.bridges and not each.loan]
    used, chance = Counter[str](), random.Random("combined")
    COMBINED.clear()
    for trial in TRIALS:
        least_used = sorted(chance.sample(plain, len(plain)), key=lambda each: used[each.id])
        used.update(islice((each.id for each in least_used if combine(trial, each)), DECREES_A_TRIAL))
    lines = [f'"{pair}" = [{second}, {third}]\n' for pair, (second, third) in COMBINED.items()]
    plans = [written(f'["{pair}"]', FITTED_PLANS[pair]) for pair in COMBINED]
    (TABLES / "combined.toml").write_text("".join([HEADER, "[combined_trials.grades]\n", *lines]))
    (PLANS / "combined.toml").write_text("".join([HEADER, *plans]))


def record_paces() -> None:
    lines = []
    for trial in (*TRIALS, *COMBINED):
        law, plan = law_of(trial), FITTED_PLANS[trial]
        usual, fitted = days_to_finish(trial, law.usual), days_to_finish(trial, plan)
        lines.append(f'"{trial}" = [{usual:.2f}, {fitted:.2f}, {harmony(law, plan)}]\n')
    (TABLES / "paces.toml").write_text("".join([HEADER, "[trial_paces.played]\n", *lines]))


def fit(only: list[str]) -> None:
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
    (TABLES / "fit.toml").write_text("".join([HEADER, "[trial_fit.grades]\n", *lines, *usual]))
    (PLANS / "fitted.toml").write_text("".join([HEADER, *plans]))


if __name__ == "__main__":
    arguments = sys.argv[1:]
    if arguments not in (["combined"], ["paces"]):
        fit(arguments)
    if arguments != ["paces"]:
        fit_combined()
    record_paces()

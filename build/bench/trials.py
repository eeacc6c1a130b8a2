"""Every trial with the usual plan and with the one made for its law, by a player who only sets the plan."""

from fangcun.bots.trial_pacing import (
    LEAST_DAYS,
    LEAST_SAVED,
    MOST_DAYS,
    best_borrowed,
    changes_to_top_grade,
    days_to_finish,
    is_well_paced,
)
from fangcun.bots.trials import FITTED_PLANS
from fangcun.content.trials.trials import FIT, TRIALS, law_of
from fangcun.game.trials.harmony import harmony

LEAST_CHANGES, CHANGES_TRIED = 3, 8


def main() -> None:
    print(f"Targets: {LEAST_DAYS} to {MOST_DAYS} days; {LEAST_SAVED:.0%} sooner with the fitted plan;")
    print(f"no top grade with a borrowed plan, or in fewer than {LEAST_CHANGES} changes")
    print(f"{'trial':18}  usual  fitted  sooner  harmony  top grade  borrowed  changes")
    missed = False
    for trial in TRIALS:
        law, plan, top = law_of(trial), FITTED_PLANS[trial], FIT.grades[trial][-1]
        usual, fitted = days_to_finish(trial, law.usual), days_to_finish(trial, plan)
        saved, borrowed = 1 - fitted / usual, best_borrowed(trial)
        changes = changes_to_top_grade(trial, CHANGES_TRIED)
        met = (
            is_well_paced(usual, fitted) and borrowed < top and (changes is None or changes >= LEAST_CHANGES)
        )
        missed |= not met
        figures = f"{usual:7.1f}{fitted:8.1f}{saved:8.0%}{harmony(law, plan):9}{top:11}{borrowed:10}"
        print(f"{trial:18}{figures}{changes or 'more':>9}  {'met' if met else 'MISSED'}", flush=True)
    raise SystemExit(missed)


if __name__ == "__main__":
    main()

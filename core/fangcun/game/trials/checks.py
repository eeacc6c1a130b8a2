"""What must hold of the loaded trials before any rule runs on them."""

from fangcun.content.halls.halls import ELEMENTS, HALL_RECIPES
from fangcun.content.trials.trials import TRIAL_IDS, TRIAL_RULES, Plan, law_of
from fangcun.game.subsystems import Subsystems
from fangcun.game.trials.plans import POSTS, plan_of
from fangcun.game.trials.pocket import FEATURES, plots_of
from fangcun.game.trials.running import is_running
from fangcun.game.trials.state import PocketState
from fangcun.kernel.checks import require, require_known, require_stocks
from fangcun.kernel.feature import Feature
from fangcun.kernel.world import World
from fangcun.sect import checks
from fangcun.sect.disciples import held_posts
from fangcun.sect.sect import Sect

feature = Feature[Subsystems]()


@feature.check
def _check(game: Subsystems) -> None:
    state = game.state.trials
    require_known(state.opened, TRIAL_IDS, "trials.opened")
    require_known(state.records, state.opened, "trials.records")
    require_known(state.pockets, state.records, "trials.pockets")
    require(state.current is None or state.current in state.pockets, "trials.current")
    is_due = state.current is not None and not state.pockets[state.current].done
    require(state.synced <= game.now and is_running(game) == is_due, "trials.current")
    for trial, record in state.records.items():
        require(record.harmony >= 1, "trials.records")
        require(not record.grade or record.finished is not None, "trials.records")
        if record.plan:
            _check_plan(trial, record.plan)
    for trial, pocket in state.pockets.items():
        _check_pocket(trial, pocket)


def _check_pocket(trial: str, pocket: PocketState) -> None:
    sect = Sect(World(pocket.world), pocket.sect)
    for check in (*checks.feature.checks, *held_posts.feature.checks):
        check(sect)
    require(pocket.sect.halls.keys() == set(TRIAL_RULES.halls), "trials.pockets")
    require(pocket.sect.realm == TRIAL_RULES.realm and not pocket.sect.lessons, "trials.pockets")
    require(len(sect.roster) == len(ELEMENTS) and not pocket.sect.echoes, "trials.pockets")
    require(not pocket.sect.decrees.kept, "trials.pockets")
    require_stocks([pocket.gathered], sect.now, "trials.pockets")
    _check_plan(trial, plan_of(pocket.sect))
    subjects = {kind: known(sect) for each in FEATURES for kind, known in each.timer_subjects.items()}
    for key, due in pocket.world.timers.items():
        kind, _, subject = key.partition(":")
        require(subject in subjects.get(kind, ()) and due >= sect.now, "trials.pockets")


def _check_plan(trial: str, plan: Plan) -> None:
    halls = set(TRIAL_RULES.halls)
    require(plan.plots.keys() == halls == plan.recipes.keys(), "trials.plan")
    require(plan.posts.keys() == set(ELEMENTS) and len(set(plan.plots.values())) == len(halls), "trials.plan")
    require_known(plan.plots.values(), plots_of(law_of(trial)), "trials.plan")
    require_known(plan.posts.values(), POSTS, "trials.plan")
    for hall, recipes in plan.recipes.items():
        require(recipes, "trials.plan")
        require_known(recipes, [each.id for each in HALL_RECIPES[hall]], "trials.plan")

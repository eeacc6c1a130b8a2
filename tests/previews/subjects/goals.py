"""The goal chain's page. tests/automation/test_goal_forecast.py holds its forecast to the time taken."""

from fangcun.automation.goal_chain.goal import GoalChain, SetGoal
from fangcun.content.production.crafts import ITEMS
from tests.previews.promises import covers


@covers(SetGoal)
def the_plan_that_is_weighed_is_the_plan_that_runs(trial):
    if not trial.game.sect.has(GoalChain.unlock):
        return
    (item,) = trial.some(ITEMS)
    count = int(trial.game.sect.held(item)) + trial.random.randrange(10, 10**4)
    shown = trial.view("goal_chain", game=trial.copy(), item=item, count=count).plan
    got = trial.view("goal_chain", game=trial.after(SetGoal(item, count))).plan
    trial.same((shown.status, shown.bottleneck, shown.obstacles), (got.status, got.bottleneck, got.obstacles))
    trial.same(shown.steps, got.steps)

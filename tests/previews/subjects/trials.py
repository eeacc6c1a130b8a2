"""The inside of a pocket world."""

import msgspec

from fangcun import Assign
from fangcun.content.trials.trials import TRIAL_RULES, TRIALS
from fangcun.game.trials.plans import usable_recipes
from fangcun.game.trials.running import EnterTrial, LeaveTrial, OrderInTrial, RestoreBestPlan, present
from fangcun.kernel.clock import HOUR
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.production.recipes import SetRecipes
from tests.game.trials.worlds import inside
from tests.previews.promises import covers, figures, no_preview, share

no_preview("the page says which world will stand still, with no figure", EnterTrial, LeaveTrial)


@covers(RestoreBestPlan)
def harmony_after_going_back_to_the_best_plan(trial):
    game = inside("strife", fitted=trial.random.random() < 0.5)
    for disciple in range(1, 6):
        game.apply(OrderInTrial(Assign(disciple, duty="study")))
    game.apply(OrderInTrial(SetRecipes("herb_field", ["grow_rice"])))
    shown, after = trial.view("trial_world", game).world, trial.after(RestoreBestPlan(), game=game)
    trial.same(figures(shown.restore), figures(trial.view("trial_world", after).world.harmony))


@covers(OrderInTrial)
def harmony_and_income_after_an_order(trial):
    game = inside(trial.random.choice(list(TRIALS)))
    game.advance(trial.random.randrange(3 * HOUR))
    hall = trial.random.choice(TRIAL_RULES.halls)

    def check(order, harmony, income=None):
        after = trial.after(OrderInTrial(order), game=game)
        trial.same(figures(harmony), figures(trial.view("trial_world", after).world.harmony))
        if income:
            trial.same(income.startswith("Trial qi"), True)
        if income and figures(income):
            got = share(present(game).sect.state.qi.rate, present(after).sect.state.qi.rate)
            trial.same(figures(income)[0], got, within="0.001")

    world = trial.view("trial_world", game, hall=hall, moving=True).world
    for place in trial.some([each for each in (*world.halls, *world.empty) if each.move], 2):
        check(MoveHall(hall, place.plot), place.move.lines[0])
    recipes = SetRecipes(hall, trial.some(usable_recipes(hall)))
    lines = trial.view("trial_gain", game, command=msgspec.to_builtins(recipes)).lines
    check(recipes, lines[0].text, lines[1].text)
    disciple = trial.random.randint(1, 5)
    for post in trial.some(trial.view("trial_posts", game, disciple=disciple).posts, 2):
        check(Assign(disciple, post.hall, post.duty), post.gains[0].text, post.gains[1].text)

"""Gives each steward its turn, and applies the commands that it chooses unless they spend the reserve."""

from fangcun.automation.registry import STEWARDS
from fangcun.automation.steps import Wait
from fangcun.automation.steward import Steward
from fangcun.content.automation.automation import AUTOMATION
from fangcun.game.retuning import Retuned
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import HOUR, next_multiple, on_grid
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused

feature = Feature[Subsystems]()


@feature.timer("steward", subjects=lambda _: STEWARDS)
def _take_turn(game: Subsystems, steward_id: str) -> None:
    steward = game.automation.stewards[steward_id]
    steward.watches = []
    game.sect.spending.charge_stewards(True)
    try:
        wait = _work(game, steward)
    finally:
        game.sect.spending.charge_stewards(False)
    steward.resting, steward.watches = wait.why, list(wait.watches)
    # A turn every hour catches the changes that no event or watch announces, such as a better chance.
    due = next_multiple(game.now, HOUR)
    game.automation.set_due(
        steward, due if wait.until is None else min(due, on_grid(max(game.now + 1, wait.until)))
    )


def _work(game: Subsystems, steward: Steward) -> Wait:
    automation = game.automation
    for _ in range(AUTOMATION.actions_a_turn):
        step = automation.afford(steward.next_step(automation))
        if isinstance(step, Wait):
            return step
        if step.commands:
            try:
                game.perform(*step.commands)
            except Refused as refusal:
                return Wait(refusal.reason)
            steward.log_action(game.now, step.what, step.why)
        if step.on_done:
            step.on_done()
    return Wait(Message("rest.busy"), until=game.now)


@feature.reaction(Retuned)
def _wake_after_retuning(game: Subsystems, _: Retuned) -> None:
    for steward in game.automation.stewards.values():
        game.automation.wake(steward)

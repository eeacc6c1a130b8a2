"""Gives each steward its turn, and applies the commands that it chooses unless they spend the reserve."""

from fangcun.automation.registry import STEWARDS
from fangcun.automation.steps import Wait
from fangcun.automation.steward import Steward
from fangcun.automation.switches import follow_watches
from fangcun.content.automation.automation import AUTOMATION
from fangcun.game.retuning import Retuned
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import HOUR, next_multiple, on_grid
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused

feature = Feature[Subsystems]()


@feature.timer("steward", subjects=lambda _: STEWARDS, settles=True)
def _take_turn(game: Subsystems, steward_id: str) -> None:
    """Every command settles the sect, so most turns end with only the steward's new watches to follow."""
    automation, now, sect = game.automation, game.now, game.sect
    steward = automation.stewards[steward_id]
    steward.watches = []
    sect.spending.charge_stewards(True)
    try:
        wait, is_settled = _work(game, steward)
    finally:
        sect.spending.charge_stewards(False)
    steward.resting, steward.watches = wait.why, list(wait.watches)
    # A turn every hour catches the changes that no event or watch announces, such as a better chance.
    due = next_multiple(now, HOUR)
    automation.set_due(steward, due if wait.until is None else min(due, on_grid(max(now + 1, wait.until))))
    sect.cache.revision += 1
    if not is_settled:
        game.perform()
    elif steward.watches:
        follow_watches(automation, steward)


def _work(game: Subsystems, steward: Steward) -> tuple[Wait, bool]:
    """Why it stopped, and whether the sect has settled since the last thing that it did."""
    automation, is_settled = game.automation, True
    for _ in range(AUTOMATION.actions_a_turn):
        step = automation.afford(steward.next_step(automation))
        if isinstance(step, Wait):
            return step, is_settled
        if step.commands:
            try:
                game.perform(*step.commands)
            except Refused as refusal:
                return Wait(refusal.reason), False
            steward.log_action(game.now, step.what, step.why)
        if step.on_done:
            step.on_done()
        is_settled = bool(step.commands) and not step.on_done
    return Wait(Message("rest.busy"), until=game.now), False


@feature.reaction(Retuned)
def _wake_after_retuning(game: Subsystems, _: Retuned) -> None:
    for steward in game.automation.stewards.values():
        game.automation.wake(steward)

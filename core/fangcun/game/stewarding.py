"""Gives each steward its turn: applies the commands that it chooses, and keeps it off the reserve."""

from fangcun.automation.office import Steward
from fangcun.automation.steps import Rest
from fangcun.automation.stewards import STEWARDS
from fangcun.content.automation import AUTOMATION
from fangcun.game.parts import Parts
from fangcun.game.retuning import Retuned
from fangcun.kernel.clock import HOUR, next_multiple, on_grid
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused

feature = Feature[Parts]()


@feature.timer("steward", subjects=lambda _: STEWARDS)
def _take_turn(game: Parts, steward_id: str) -> None:
    steward = game.office.stewards[steward_id]
    steward.watches = []
    with game.sect.spending.charged_to_stewards():
        rest = _work(game, steward)
    steward.resting, steward.watches = rest.why, list(rest.watches)
    # The look on the hour catches whatever no event or watch tells of, such as a better chance.
    due = next_multiple(game.now, HOUR)
    game.office.set_due(
        steward, due if rest.until is None else min(due, on_grid(max(game.now + 1, rest.until)))
    )


def _work(game: Parts, steward: Steward) -> Rest:
    office = game.office
    for _ in range(AUTOMATION.deeds_a_turn):
        step = office.afford(steward.next_step(office))
        if isinstance(step, Rest):
            return step
        if step.commands:
            try:
                game.perform(*step.commands)
            except Refused as refusal:
                return Rest(refusal.reason)
            steward.note(game.now, step.what, step.why)
        if step.then:
            step.then()
    return Rest(Message("rest.busy"), until=game.now)


@feature.reaction(Retuned)
def _look_again(game: Parts, _: Retuned) -> None:
    for steward in game.office.stewards.values():
        game.office.wake(steward)

"""Entering, leaving and playing a pocket world, and keeping it going beside the sect.

The saved world moves only at a command, and at one timer of the sect's agenda, which is set for the
caretaker's next round or for the goal. In between, `present` shows a copy that has been played up to now.
"""

from typing import ClassVar

from fangcun.content.trials.trials import TRIAL_RULES, law_of
from fangcun.game.subsystems import Subsystems
from fangcun.game.trials import opening, rewards
from fangcun.game.trials.caretaker import next_round
from fangcun.game.trials.harmony import harmony, opened
from fangcun.game.trials.opening import is_finished, trial_name
from fangcun.game.trials.plans import adopt, founded, plan_of
from fangcun.game.trials.pocket import Order, Pocket, copied
from fangcun.game.trials.state import TrialRecord
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, excerpt, message
from fangcun.kernel.numbers import in_game_context
from fangcun.kernel.records import MAX_COUNT, Command, Event

TIMER = "trial"

feature = Feature[Subsystems]()


class EnterTrial(Command, tag="enter_trial"):
    """Begin a trial or go back to it, leaving any other. A finished one begins again from its best plan."""

    trial: str


class LeaveTrial(Command, tag="leave_trial"):
    """Leave the current world. It stands still until it is entered again."""


class OrderInTrial(Command, tag="order_in_trial"):
    """Give the current world one of the sect's commands."""

    order: Order


class RestoreBestPlan(Command, tag="restore_best_plan"):
    """Put the current world's layout, recipes and duties back to those that had the best harmony."""


class TrialEntered(Event, tag="trial_entered"):
    trial: str


class TrialOrdered(Event, tag="trial_ordered"):
    pass


class TrialFinished(Event, tag="trial_finished"):
    notice: ClassVar[str | None] = "unlock"
    trial: str

    def headline(self) -> Message:
        return message("trials.event.finished", name=trial_name(self.trial))


def is_running(game: Subsystems) -> bool:
    return game.world.agenda.due(TIMER) is not None


def waiting_trials(game: Subsystems) -> list[str]:
    """The unfinished trials, unless one is running. After the player has walked out, only new ones count."""
    state = game.state.trials
    if is_running(game):
        return []
    if state.current is None:
        return [trial for trial in state.opened if trial not in state.records]
    return [trial for trial in state.opened if not is_finished(game, trial)]


@in_game_context
def present(game: Subsystems) -> Pocket:
    """A copy of the current world as it is now."""
    state = game.state.trials
    if state.current is None:
        raise Refused("trials.refused.outside")
    pocket = opened(law_of(state.current), copied(state.pockets[state.current]))
    pocket.advance(0 if pocket.state.done else game.now - state.synced)
    return pocket


@feature.command(EnterTrial)
def enter(game: Subsystems, command: EnterTrial) -> None:
    state, trial = game.state.trials, command.trial
    if trial not in state.opened:
        raise Refused("trials.refused.not_open", id=excerpt(trial, 80))
    if trial == state.current:
        return
    if state.current is not None:
        leave(game, LeaveTrial())
    record = state.records.setdefault(trial, TrialRecord())
    if trial not in state.pockets:
        seed = game.world.chance.below("trials/worlds", MAX_COUNT)
        state.pockets[trial] = founded(record.plan or law_of(trial).usual, seed)
    state.current, state.synced = trial, game.now
    _keep(game, present(game))
    game.world.report(TrialEntered(trial))


@feature.command(LeaveTrial)
def leave(game: Subsystems, _: LeaveTrial) -> None:
    state, pocket = game.state.trials, present(game)
    _keep(game, pocket)
    if is_finished(game, pocket.law.id):
        del state.pockets[pocket.law.id]
    state.current = None
    game.world.agenda.set(TIMER, None)


@feature.command(OrderInTrial)
def give_order(game: Subsystems, command: OrderInTrial) -> None:
    pocket = present(game)
    pocket.apply(command.order)
    trial, plan = pocket.law.id, plan_of(pocket.state.sect)
    record, reached = game.state.trials.records[trial], harmony(pocket.law, plan)
    if reached > record.harmony:
        record.harmony, record.plan = reached, plan
        rewards.pay_what_is_due(game, trial)
    _keep(game, pocket)
    game.world.report(TrialOrdered())


@feature.command(RestoreBestPlan)
def restore_best_plan(game: Subsystems, _: RestoreBestPlan) -> None:
    pocket = present(game)
    adopt(pocket.state.sect, game.state.trials.records[pocket.law.id].plan or pocket.law.usual)
    pocket = pocket.fork()
    pocket.advance(0)
    _keep(game, pocket)


@feature.timer(TIMER, subjects=lambda game: ("",) if game.state.trials.current else ())
def _catch_up(game: Subsystems, _: str) -> None:
    _keep(game, present(game))


def _keep(game: Subsystems, pocket: Pocket) -> None:
    """Make the copy the saved world, and time its next stop."""
    state, trial, gathered = game.state.trials, pocket.law.id, pocket.state.gathered
    state.pockets[trial], state.synced = pocket.state, game.now
    to_goal = gathered.wait_for(pocket.now, TRIAL_RULES.goal)
    if to_goal != 0 and not pocket.state.done:
        to_round = next_round(pocket.now) - pocket.now
        game.world.agenda.set(TIMER, game.now + min(to_round, to_goal or to_round))
        return
    pocket.state.done = True
    game.world.agenda.set(TIMER, None)
    if not is_finished(game, trial):
        state.records[trial].finished = game.now
        game.world.report(TrialFinished(trial))
        rewards.pay_what_is_due(game, trial)
        opening.schedule(game)

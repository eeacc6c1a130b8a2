"""Sets the goal chain on a commission's goods, and takes it off again when the commission ends."""

from decimal import ROUND_CEILING

from fangcun.automation.goal_chain.goal import (
    CancelGoal,
    GoalChain,
    GoalReached,
    SetGoal,
    cancel_goal,
    set_goal,
)
from fangcun.automation.goal_chain.replanning import MOST
from fangcun.content.commissions.commissions import KINDS
from fangcun.game.commissions.board import CommissionLeft, unfinished
from fangcun.game.commissions.state import Commission, Place
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command

feature = Feature[Subsystems]()


class ChainCommission(Command, tag="chain_commission"):
    """Have the goal chain make the goods that a commission still lacks. This replaces any goal."""

    place: Place


def can_chain(game: Subsystems, commission: Commission) -> bool:
    return (
        KINDS[commission.kind].family == "goods" and not commission.done and game.sect.has(GoalChain.unlock)
    )


def is_chained(game: Subsystems, commission: Commission) -> bool:
    return _is_the_goal(game, commission.subject.item, commission.chained)


def _is_the_goal(game: Subsystems, item: str, count: int) -> bool:
    goal = game.automation.steward(GoalChain).goal
    return goal is not None and (goal.item, goal.count) == (item, count)


def _goal_for(game: Subsystems, commission: Commission) -> SetGoal:
    """The goal chain counts what is in the storehouse, so it is asked for that and the rest."""
    total = game.sect.held(commission.subject.item) + commission.goal - commission.progress.at(game.now)
    return SetGoal(commission.subject.item, min(MOST, int(total.to_integral_value(ROUND_CEILING)) + 1))


@feature.command(ChainCommission)
def chain(game: Subsystems, command: ChainCommission) -> None:
    commission = unfinished(game, command.place)
    if KINDS[commission.kind].family != "goods":
        raise Refused("commissions.refused.no_goods")
    _set(game, commission)


def _set(game: Subsystems, commission: Commission) -> None:
    goal = _goal_for(game, commission)
    set_goal(game.automation, goal)
    commission.chained = goal.count


@feature.reaction(GoalReached)
def _carry_on(game: Subsystems, reached: GoalReached) -> None:
    """Luck fills the storehouse too, so the goal can be reached before enough has been made."""
    for each in filter(None, game.state.commissions.board):
        was_its_goal = (each.subject.item, each.chained) == (reached.item, reached.count)
        if was_its_goal and each.progress.rate and game.sect.held(reached.item) < MOST:
            _set(game, each)


@feature.reaction(CommissionLeft)
def _call_off(game: Subsystems, left: CommissionLeft) -> None:
    if _is_the_goal(game, left.item, left.chained):
        cancel_goal(game.automation, CancelGoal())

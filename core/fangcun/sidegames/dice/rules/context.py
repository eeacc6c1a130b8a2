"""The dice game's state, with the world to which it reports."""

from fangcun.kernel.messages import Refused
from fangcun.kernel.world import World
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.moves import Move
from fangcun.sidegames.dice.rules.state import DiceState, Run


class DiceContext:
    def __init__(self, world: World, state: DiceState) -> None:
        self.world = world
        self.state = state
        self.report = world.report

    def allow(self, move: Move) -> Run:
        """The run in which to make the move, or `Refused` with the reason."""
        if self.state.run is None:
            raise Refused("dice.refused.no_run")
        if reason := objection(self.state.run, move):
            raise Refused(reason.key, **reason.args)
        return self.state.run

"""The saved state, with the objects through which each feature's rules reach it."""

from fangcun.game.state import GameState
from fangcun.kernel.world import World
from fangcun.sect.sect import Sect


class Parts:
    def __init__(self, state: GameState) -> None:
        self.state = state
        self.world = World(state.world)
        self.sect = Sect(self.world, state.sect)

    @property
    def now(self) -> int:
        """Milliseconds of game time since the founding."""
        return self.state.world.now

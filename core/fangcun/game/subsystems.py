"""Holds the saved state, and the context objects through which each feature's rules reach it."""

from collections.abc import Callable
from functools import partial

from fangcun.automation.registry import automation_context
from fangcun.fate.expeditions import travellers_from
from fangcun.fate.fate import Fate
from fangcun.game.boost_ends import boost_ends
from fangcun.game.state import GameState
from fangcun.kernel.world import World
from fangcun.sect.sect import Sect
from fangcun.sidegames.registry import SIDE_GAMES


class Subsystems:
    perform: Callable[..., None]
    """Carries out commands from within a timer, and settles. The engine supplies it."""

    commissions_counted: tuple[object, int, object] | None = None
    """The links, postings and flows at which the commissions' paces were last set. It is never saved."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        self.world = World(state.world)
        self.sect = Sect(self.world, state.sect)
        self.fate = Fate(self.sect, state.purse, state.fate)
        self.sect.boost_ends = partial(boost_ends, self.fate)
        self.sect.travellers_from = partial(travellers_from, self.fate)
        self.automation = automation_context(self.fate, state.automation)
        self.side_games = {each.id: each.make_host(self.world, each.state_in(state)) for each in SIDE_GAMES}

    @property
    def now(self) -> int:
        """Milliseconds of game time since the founding."""
        return self.state.world.now

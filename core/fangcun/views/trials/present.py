"""The current pocket world for the views, kept from one picture to the next so that its previews are too."""

from weakref import WeakKeyDictionary

from fangcun.game.game import Game
from fangcun.game.trials.pocket import Pocket
from fangcun.game.trials.running import present
from fangcun.game.trials.state import PocketState

_SHOWN: WeakKeyDictionary[Game, tuple[PocketState, Pocket]] = WeakKeyDictionary()


def shown_pocket(game: Game) -> Pocket | None:
    state = game.state.trials
    if state.current is None:
        return None
    saved, known = state.pockets[state.current], _SHOWN.get(game)
    if known is None or known[0] is not saved:  # The rules replace the saved world, and never edit it.
        known = _SHOWN[game] = saved, present(game)
    pocket = known[1]
    if not saved.done:
        pocket.advance(saved.world.now + game.now - state.synced - pocket.now)
    return pocket

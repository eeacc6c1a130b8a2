"""How a thoughtful player chooses a set of talismans. A careless one keeps the first that it was given."""

from fangcun.fate.sets.wearing import WearSet, held, open_sets
from fangcun.game.game import Game
from fangcun.game.previews.talisman_sets import best_set


def wear_best(game: Game) -> int:
    """Return how many real decisions it made."""
    fate = game.fate
    if sum(held(fate, each.id) > 0 for each in open_sets(fate)) < 2:
        return 0
    if (best := best_set(game)) == fate.state.sets.worn:
        return 0
    game.apply(WearSet(best))
    return 1

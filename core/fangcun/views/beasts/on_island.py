"""The beasts that are out on the island. They take turns, so that more of them cost the pet no more."""

from fangcun.game.beasts.tending import grows_in
from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.viewkit.view import View

ON_SHOW = 2


class BeastLook(View):
    id: str
    young: bool


def look_of(game: Game, beast: str) -> BeastLook:
    return BeastLook(beast, grows_in(game, game.state.beasts.hatched[beast]) > 0)


def eldest_first(game: Game) -> list[str]:
    hatched = game.state.beasts.hatched
    return sorted(hatched, key=lambda beast: (hatched[beast].hatched, beast))


def beasts_on_island(game: Game) -> list[BeastLook]:
    """The newest stays out until it is grown. The others change every hour."""
    looks = [look_of(game, beast) for beast in eldest_first(game)]
    newest = [looks.pop()] if looks and looks[-1].young else []
    places = min(len(looks), ON_SHOW - len(newest))
    return newest + [looks[(game.now // HOUR * places + place) % len(looks)] for place in range(places)]

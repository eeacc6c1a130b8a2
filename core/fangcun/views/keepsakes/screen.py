"""The island as the player has arranged it, and the companions who can be dressed."""

from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES
from fangcun.game.keepsakes.state import BOTTOM, LEFT, RIGHT, TOP
from fangcun.game.keepsakes.wardrobe import wearers
from fangcun.sect.sect import realm_name
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext
from fangcun.views.keepsakes.home import HomeView, home_view, ornaments_shown


class PlacingBounds(View):
    left: int
    right: int
    top: int
    bottom: int


class IslandView(View):
    home: HomeView
    ornaments: list[str]
    reached: list[str]
    """The names of the realms whose islands may be chosen, from the first."""
    chosen: int | None
    """None while the island follows the sect."""
    most_placed: int
    bounds: PlacingBounds
    companions: list[Figure]


def draw(context: ViewContext, params: Params) -> IslandView:
    game, translator = context.game, context.translator
    return IslandView(
        home_view(game),
        ornaments_shown(game.sect),
        [translator.say(realm_name(realm + 1)) for realm in range(game.sect.state.realm)],
        game.state.keepsakes.island,
        KEEPSAKE_RULES.most_placed,
        PlacingBounds(LEFT, RIGHT, TOP, BOTTOM),
        [figure(translator, each) for each in wearers(game.sect)],
    )

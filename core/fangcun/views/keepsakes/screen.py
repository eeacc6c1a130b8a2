"""The island as the player has arranged it, and the companions who can be dressed."""

from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES
from fangcun.game.keepsakes.island import decorations_out
from fangcun.game.keepsakes.state import BOTTOM, LEFT, RIGHT, TOP
from fangcun.game.keepsakes.wardrobe import wearers
from fangcun.sect.sect import realm_name
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext
from fangcun.views.keepsakes.home import HomeView, home_view, ornaments_shown
from fangcun.views.packs.offered import Offered, offered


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
    placed: int
    most_placed: int
    bounds: PlacingBounds
    companions: list[Figure]
    from_packs: Offered


def draw(context: ViewContext, params: Params) -> IslandView:
    game, translator = context.game, context.translator
    return IslandView(
        home_view(game, context.packs),
        ornaments_shown(game.sect),
        [translator.say(realm_name(realm + 1)) for realm in range(game.sect.state.realm)],
        game.state.keepsakes.island,
        decorations_out(game),
        KEEPSAKE_RULES.most_placed,
        PlacingBounds(LEFT, RIGHT, TOP, BOTTOM),
        [figure(translator, each) for each in wearers(game.sect)],
        offered(context),
    )

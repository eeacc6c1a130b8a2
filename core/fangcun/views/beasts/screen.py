"""The beasts' page: one mountain's halls with the beasts that tend them, and the nest or one beast."""

from decimal import Decimal

from fangcun.content.beasts.beasts import BEAST_RULES
from fangcun.content.halls.halls import Element
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.game.beasts.hearts import Judge, posts
from fangcun.game.beasts.nest import can_warm
from fangcun.game.beasts.state import Beast
from fangcun.game.beasts.tending import can_take_habit
from fangcun.game.game import Game
from fangcun.game.previews.preview import memoized
from fangcun.sect.sect import hall_name, realm_name
from fangcun.viewkit.view import Params, View
from fangcun.views.beasts.detail import BeastDetail, beast_detail, name_text
from fangcun.views.beasts.nest import NestView, nest_view
from fangcun.views.beasts.on_island import BeastLook, eldest_first, look_of
from fangcun.views.common.fine_effects import fine_effect_text
from fangcun.views.context import ViewContext


class BeastParams(Params):
    beast: str | None = None
    """The beast to show. Any other text shows the nest, and None whichever of them waits for the player."""
    realm: int | None = None
    """The mountain to show. By default, where that beast is or would gain the most."""


class BeastTile(View):
    look: BeastLook
    name: str
    hearts: int
    waits: bool


class BeastPlace(View):
    x: int
    terrace: int


class BeastHall(View):
    id: str
    name: str
    element: Element
    at: BeastPlace
    beast: BeastTile | None
    gain: int | None
    """How the hearts of all the beasts would change if the picked one came here. None if it cannot."""


class BeastMountain(View):
    realm: int
    name: str
    best: int
    """The most that the picked beast could gain there."""


class BeastsView(View):
    hearts: int
    gives: list[str]
    nest: NestView
    beasts: list[BeastTile]
    picked: BeastDetail | None
    mountains: list[BeastMountain]
    realm: int
    halls: list[BeastHall]
    paths: list[tuple[BeastPlace, BeastPlace]]


def decision_waits(game: Game) -> bool:
    return can_warm(game) or any(_waits(game, each) for each in game.state.beasts.hatched.values())


def draw(context: ViewContext, params: BeastParams) -> BeastsView:
    game, translator = context.game, context.translator
    sect, judge, tended, hatched = game.sect, Judge(game), posts(game), game.state.beasts.hatched
    tiles = {}
    for beast in eldest_first(game):
        post, name = hatched[beast].hall, name_text(game, translator, beast)
        hearts = judge.hearts(tended, post) if post else 0
        tiles[beast] = BeastTile(look_of(game, beast), name, hearts, _waits(game, hatched[beast]))
    asked = params.beast or next((beast for beast, tile in tiles.items() if tile.waits), None)
    picked = asked if asked in hatched else None
    gains = memoized(game, (draw, picked), lambda: judge.gains(tended, picked)) if picked else {}
    realm_of = {hall.id: PLOTS[state.plot].realm for hall, state in sect.built()}
    mountains = [
        BeastMountain(
            realm,
            translator.say(realm_name(realm)),
            max((gain for hall, gain in gains.items() if realm_of[hall] == realm), default=0),
        )
        for realm in sorted(set(realm_of.values()))
    ]
    home = hatched[picked].hall if picked else None
    realm = realm_of[home] if home else max(mountains, key=lambda each: each.best).realm
    if params.realm in realm_of.values():
        realm = params.realm or realm
    standing = {state.plot: hall for hall, state in sect.built() if realm_of[hall.id] == realm}
    total = sum(tile.hearts for tile in tiles.values())
    return BeastsView(
        hearts=total,
        gives=[fine_effect_text(translator, each.scaled(Decimal(total))) for each in BEAST_RULES.for_sect],
        nest=nest_view(game, translator),
        beasts=list(tiles.values()),
        picked=beast_detail(game, translator, judge, picked) if picked else None,
        mountains=mountains,
        realm=realm,
        halls=[
            BeastHall(
                hall.id,
                translator.say(hall_name(hall.id)),
                hall.element,
                _place(plot),
                tiles[tended[hall.id]] if hall.id in tended else None,
                None if hall.id == home else gains.get(hall.id),
            )
            for plot in PLOTS
            if (hall := standing.get(plot))
        ],
        paths=[(_place(one), _place(other)) for one, other in NEIGHBOURS if PLOTS[one].realm == realm],
    )


def _waits(game: Game, beast: Beast) -> bool:
    return beast.hall is None or can_take_habit(game, beast)


def _place(plot: str) -> BeastPlace:
    return BeastPlace(PLOTS[plot].x, PLOTS[plot].terrace)

"""What the player has made of the island, for every window that draws it."""

from fangcun.content.halls.halls import HALLS
from fangcun.content.packs.looks import DECORATION, ISLAND, IslandPictures, ThingArt
from fangcun.content.packs.pack import Packs
from fangcun.content.realms.realms import ORNAMENTS
from fangcun.game.game import Game
from fangcun.game.keepsakes.island import island_shown
from fangcun.sect.realms.gates import ornament
from fangcun.sect.sect import Sect
from fangcun.viewkit.view import View
from fangcun.views.heavens.skies import sky_id
from fangcun.views.packs.attire import Attire, attire_of

MOST_ROUNDS = 4
"""The ornaments stop changing once the sect has earned each of them this many times."""


class HomeDecoration(View):
    id: str
    x: int
    y: int
    flipped: bool
    art: ThingArt | None = None
    """Only for one from a pack, whose `id` is its ref."""


class HomeView(View):
    realm: int
    """The realm whose island is shown."""
    name: str
    """On the gate. Empty until the player names the sect."""
    halls: list[str]
    """Those built in that realm."""
    decorations: list[HomeDecoration]
    """From the back to the front."""
    sky: str | None
    """Which of the nine heavens is overhead, if any."""
    island: IslandPictures | None
    """A pack's, which is shown in place of the realm's."""
    attire: list[Attire]


def ornaments_shown(sect: Sect) -> list[str]:
    """One id for each heaven."""
    return [ornament(index + 1).id for index in range(min(sect.state.heaven, MOST_ROUNDS * len(ORNAMENTS)))]


def home_view(game: Game, packs: Packs) -> HomeView:
    state, realm, built = game.state.keepsakes, island_shown(game), game.sect.state.halls
    decorations = [HomeDecoration(name, each.x, each.y, each.flipped) for name, each in state.placed.items()]
    for ref, each in game.state.pack_looks.placed.items():
        if row := packs.rows(DECORATION).get(ref):
            decorations.append(HomeDecoration(ref, each.x, each.y, each.flipped, row.art))
    island = packs.rows(ISLAND).get(game.state.pack_looks.island or "")
    return HomeView(
        realm,
        state.sect_name,
        [hall.id for hall in HALLS.values() if hall.realm == realm and hall.id in built],
        sorted(decorations, key=lambda each: (each.y, each.id)),
        sky_id(game.sect.state.heaven),
        island.art if island else None,
        attire_of(game, packs),
    )

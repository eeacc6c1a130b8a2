"""Making the island one's own: the name on its gate, which island is shown, and its decorations."""

from fangcun.content.halls.halls import RealmNumber
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES, KEEPSAKES
from fangcun.content.packs.looks import SLOTS
from fangcun.game.keepsakes.finding import keepsake_name, owned
from fangcun.game.keepsakes.state import Across, Down, Placed
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command
from fangcun.sect.sect import realm_name
from fangcun.text.player_text import check_stored_name, clean_name

LONGEST_SECT_NAME = 20

feature = Feature[Subsystems]()


class NameSect(Command, tag="name_sect"):
    """An empty or invisible name takes the sign down."""

    name: str


class ChooseIsland(Command, tag="choose_island"):
    """Show the island of a realm that has been reached or, with None, always the latest."""

    realm: RealmNumber | None


class PlaceDecoration(Command, tag="place_decoration"):
    """Put a decoration on the island, or move one that is there."""

    keepsake: str
    x: Across
    y: Down
    flipped: bool = False


class StoreDecoration(Command, tag="store_decoration"):
    keepsake: str


def island_shown(game: Subsystems) -> int:
    return game.state.keepsakes.island or game.sect.state.realm


def decorations_out(game: Subsystems) -> int:
    """A pack's decoration keeps its place while the pack is away."""
    return len(game.state.keepsakes.placed) + len(game.state.pack_looks.placed)


def require_room(game: Subsystems) -> None:
    if decorations_out(game) >= KEEPSAKE_RULES.most_placed:
        raise Refused("keepsakes.refused.island_full", count=KEEPSAKE_RULES.most_placed)


@feature.command(NameSect)
def name_sect(game: Subsystems, command: NameSect) -> None:
    game.state.keepsakes.sect_name = clean_name(command.name, LONGEST_SECT_NAME)


@feature.command(ChooseIsland)
def choose_island(game: Subsystems, command: ChooseIsland) -> None:
    if command.realm is not None and command.realm > game.sect.state.realm:
        raise Refused("keepsakes.refused.island_not_reached", realm=realm_name(command.realm))
    game.state.keepsakes.island = command.realm
    game.state.pack_looks.island = None


@feature.command(PlaceDecoration)
def place(game: Subsystems, command: PlaceDecoration) -> None:
    keepsake, placed = owned(game, command.keepsake), game.state.keepsakes.placed
    if keepsake.kind in SLOTS:
        raise Refused("keepsakes.refused.not_a_decoration", name=keepsake_name(keepsake.id))
    if keepsake.id not in placed:
        require_room(game)
    placed[keepsake.id] = Placed(command.x, command.y, command.flipped)


@feature.command(StoreDecoration)
def store(game: Subsystems, command: StoreDecoration) -> None:
    game.state.keepsakes.placed.pop(owned(game, command.keepsake).id, None)


@feature.check
def _check(game: Subsystems) -> None:
    state = game.state.keepsakes
    check_stored_name(state.sect_name, LONGEST_SECT_NAME)
    require(island_shown(game) <= game.sect.state.realm, "keepsakes.island")
    require_known(state.placed, state.found, "keepsakes.placed")
    require(not any(KEEPSAKES[each].kind in SLOTS for each in state.placed), "keepsakes.placed")

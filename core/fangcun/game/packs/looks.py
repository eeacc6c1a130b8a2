"""Choosing what packs hold. It is all there at once, is never found or counted, and changes no rate."""

from fangcun.content.packs.refs import Ref
from fangcun.game.keepsakes.island import require_room
from fangcun.game.keepsakes.state import Across, Down, Placed
from fangcun.game.keepsakes.wardrobe import wearer_of
from fangcun.game.packs.state import WornSlot
from fangcun.game.state import GameState
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.feature import Feature
from fangcun.kernel.records import Command

feature = Feature[Subsystems]()


class WearFromPack(Command, tag="wear_from_pack"):
    """Give a companion a whole look or a piece of clothing or, with None, take it off."""

    disciple: int
    slot: WornSlot
    ref: Ref | None


class PlaceFromPack(Command, tag="place_from_pack"):
    """Put a pack's decoration on the island, or move one that is there."""

    ref: Ref
    x: Across
    y: Down
    flipped: bool = False


class StoreFromPack(Command, tag="store_from_pack"):
    ref: Ref


class ChoosePackIsland(Command, tag="choose_pack_island"):
    """`ChooseIsland` goes back to one of the game's own."""

    ref: Ref


class ForgetPackThings(Command, tag="forget_pack_things"):
    """Stop keeping places for these, wherever they are used."""

    refs: list[Ref]


def worn_by_companions(state: GameState) -> dict[int, dict[WornSlot, str]]:
    """What one who is no longer a companion wore is kept for their return, and not shown."""
    worn = state.pack_looks.worn
    return {each.id: worn[str(each.id)] for each in state.sect.companions if str(each.id) in worn}


def used_refs(state: GameState) -> set[str]:
    looks = state.pack_looks
    worn = {ref for slots in worn_by_companions(state).values() for ref in slots.values()}
    return worn | looks.placed.keys() | ({looks.island} if looks.island else set())


def look_of(state: GameState, disciple: int) -> str | None:
    """The ref of the whole look that they have been given, if any."""
    return worn_by_companions(state).get(disciple, {}).get("companion")


@feature.command(WearFromPack)
def wear(game: Subsystems, command: WearFromPack) -> None:
    game.state.pack_looks.wear(wearer_of(game.sect, command.disciple).id, command.slot, command.ref)


@feature.command(PlaceFromPack)
def place(game: Subsystems, command: PlaceFromPack) -> None:
    placed = game.state.pack_looks.placed
    if command.ref not in placed:
        require_room(game)
    placed[command.ref] = Placed(command.x, command.y, command.flipped)


@feature.command(StoreFromPack)
def store(game: Subsystems, command: StoreFromPack) -> None:
    game.state.pack_looks.placed.pop(command.ref, None)


@feature.command(ChoosePackIsland)
def choose_island(game: Subsystems, command: ChoosePackIsland) -> None:
    game.state.pack_looks.island = command.ref


@feature.command(ForgetPackThings)
def forget(game: Subsystems, command: ForgetPackThings) -> None:
    looks, refs = game.state.pack_looks, set(command.refs)
    for wearer, slots in list(looks.worn.items()):
        looks.worn[wearer] = {slot: ref for slot, ref in slots.items() if ref not in refs}
    looks.worn = {wearer: slots for wearer, slots in looks.worn.items() if slots}
    looks.placed = {ref: each for ref, each in looks.placed.items() if ref not in refs}
    if looks.island in refs:
        looks.island = None

"""Dressing the companions. Any number of them may wear the same keepsake."""

from msgspec.structs import replace

from fangcun.content.keepsakes.keepsakes import KEEPSAKES
from fangcun.content.packs.looks import SLOTS, Slot
from fangcun.game.keepsakes.finding import keepsake_name, owned
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command
from fangcun.sect.companions.circle import person
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Honoured, Outfit

feature = Feature[Subsystems]()


class Dress(Command, tag="dress"):
    """Put a keepsake on a companion or, with None, take off what is in that slot."""

    disciple: int
    slot: Slot
    keepsake: str | None


def wearers(sect: Sect) -> list[Disciple | Honoured]:
    return [person(sect, each.id) for each in sect.state.companions]


def wearer_of(sect: Sect, disciple: int) -> Disciple | Honoured:
    wearer = next((each for each in wearers(sect) if each.id == disciple), None)
    if wearer is None:
        raise Refused("keepsakes.refused.not_a_companion")
    return wearer


def _records(sect: Sect) -> list[Disciple | Honoured]:
    """Everything that holds a look. An echo at a post is here twice, since the post keeps its own record."""
    state = sect.state
    return [*state.disciples, *state.honour_roll, *(post.who for post in state.held_posts.values())]


@feature.command(Dress)
def dress(game: Subsystems, command: Dress) -> None:
    wearer = wearer_of(game.sect, command.disciple)
    if command.keepsake is not None and owned(game, command.keepsake).kind != command.slot:
        raise Refused("keepsakes.refused.wrong_slot", name=keepsake_name(command.keepsake))
    outfit = replace(wearer.look.outfit or Outfit(), **{command.slot: command.keepsake})
    look = replace(wearer.look, outfit=None if outfit == Outfit() else outfit)
    for record in _records(game.sect):
        if record.id == wearer.id:
            record.look = look
    game.state.pack_looks.wear(wearer.id, command.slot, None)


@feature.check
def _check(game: Subsystems) -> None:
    for record in _records(game.sect):
        for slot in SLOTS:
            if record.look.outfit and (worn := getattr(record.look.outfit, slot)) is not None:
                require_known([worn], game.state.keepsakes.found, "look.outfit")
                require(KEEPSAKES[worn].kind == slot, "look.outfit")

"""Everything that waits for the player, for the pet's badge and the card of time away."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from fangcun.fate.expeditions import waiting_tales
from fangcun.game.game import Game
from fangcun.game.guide import veiled
from fangcun.kernel.messages import Message, message
from fangcun.present.fate.ready import ten_draws
from fangcun.present.pet_market import market
from fangcun.sect.realms import gate_of
from fangcun.sect.roster import can_recruit, free_seats
from fangcun.sect.training import LAST_STAGE, ready_disciples


class Readiness(NamedTuple):
    id: str
    """Its text is `pet.ready.<id>`, given `count`."""
    screen: str
    count: Callable[[Game], int]
    grand: bool = False
    """It turns the badge gold."""


class Waiting(NamedTuple):
    kind: Readiness
    number: int

    def text(self) -> Message:
        return message(f"pet.ready.{self.kind.id}", count=self.number)


def _ceremony(game: Game) -> int:
    sect = game.sect
    return int(sect.state.gate_open and sect.wait_for(items=gate_of(sect).items) == 0)


def _ascensions(game: Game) -> int:
    return sum(each.stage == LAST_STAGE and each.duty != "expedition" for each in game.sect.state.disciples)


def _breakthroughs(game: Game) -> int:
    return len(ready_disciples(game.sect))


def _seats(game: Game) -> int:
    return free_seats(game.sect) if can_recruit(game.sect) else 0


def _techniques(game: Game) -> int:
    """None while the learning queue has a use for the insight."""
    sect = game.sect
    return 0 if sect.state.lessons else bisect_right(market(sect).technique_prices, sect.insight)


READY = (
    Readiness("ceremony", "realm", _ceremony, grand=True),
    Readiness("ascension", "disciples", _ascensions, grand=True),
    Readiness("breakthrough", "disciples", _breakthroughs),
    Readiness("spin", "fate", lambda game: game.fate.state.spins),
    Readiness("ten_draw", "fate", lambda game: ten_draws(game.fate)),
    Readiness("tale", "fate", lambda game: len(waiting_tales(game.fate))),
    Readiness("chest", "fate", lambda game: sum(game.fate.purse.chests)),
    Readiness("seat", "disciples", _seats),
    Readiness("technique", "doctrine", _techniques),
    Readiness("purchase", "halls", lambda game: market(game.sect).waits(game.sect).count(0)),
)
"""The most pressing first. Each is counted for every view of the pet, so it must be quick."""


def waiting(game: Game) -> list[Waiting]:
    """Nothing on a screen that the guide has yet to bring in."""
    unmet = veiled(game)
    kinds = (kind for kind in READY if kind.screen not in unmet)
    return [Waiting(kind, number) for kind in kinds if (number := kind.count(game))]

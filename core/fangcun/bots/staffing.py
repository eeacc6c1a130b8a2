"""A thoughtful player's disciples: who studies, who sits in seclusion and who works."""

from fangcun.automation.stewards.assigning import SetAutoAssign
from fangcun.automation.stewards.placement import Purpose
from fangcun.bots.bot import attempt
from fangcun.content.realms.realms import LAST_REALM
from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.sect.decrees.laws import in_force
from fangcun.sect.disciples.duties import Assign, seats
from fangcun.sect.disciples.growth import TemperRoot
from fangcun.sect.realms.gates import gate_of
from fangcun.sect.sect import Sect


def quotas(sect: Sect) -> tuple[int, int]:
    """How many should study, and how many sit in seclusion.

    Study earns the cultivation that a gate asks for, and seclusion speeds the ascensions that give its
    echoes.
    """
    count = seats(sect)
    if sect.now < HOUR:
        return 0, 0
    if sect.state.realm < LAST_REALM and sect.state.echoes >= gate_of(sect).echoes:
        return count * 3 // 4, 0
    students = count // 2 if sect.state.realm < 4 else count // 5
    return students, (count - students) * 3 // 5


def set_quotas(game: Game) -> None:
    """Once a decree lets workers train as if in seclusion, they are placed for that."""
    if game.sect.has("auto_assign"):
        purpose: Purpose = "training" if in_force(game.sect).retreats else "qi"
        game.apply(SetAutoAssign(purpose, *quotas(game.sect)))


def place_by_hand(game: Game) -> None:
    """Assign the students and hermits, while Auto-assign is not yet there to do it."""
    if game.sect.has("auto_assign"):
        return
    students, hermits = quotas(game.sect)
    for place, disciple in enumerate(game.sect.state.disciples[: students + hermits]):
        attempt(game, Assign(disciple.id, duty="seclusion" if place < hermits else "study"))


def temper_roots(game: Game) -> None:
    """Temper every disciple's root, while Templates is not yet there to do it."""
    if not game.sect.has("templates"):
        for disciple in game.sect.state.disciples:
            attempt(game, TemperRoot(disciple.id))

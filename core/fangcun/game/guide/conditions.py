"""When each step of the guide can be followed, and which hall, disciple or page it is then about."""

from collections.abc import Callable

from fangcun.game.subsystems import Subsystems
from fangcun.sect.disciples.roster import can_recruit
from fangcun.sect.disciples.training import ready_disciples
from fangcun.sect.doctrine.techniques import lacks_its_halls, learnable
from fangcun.sect.halls.levels import open_halls
from fangcun.sect.halls.within_reach import can_raise
from fangcun.sect.prices import level_items

Condition = Callable[[Subsystems], str | None]
"""Returns None while the step cannot be followed.

Otherwise it returns the step's subject, such as a hall's id, or an empty string if there is none.
"""


def _when(holds: object, subject: str = "") -> str | None:
    return subject if holds else None


def _hall_to_raise(game: Subsystems) -> str | None:
    """The lowest built hall whose next level costs only qi.

    In a tie the newest wins, since raising it opens the next hall.
    """
    sect = game.sect
    built = [hall.id for hall in reversed(open_halls(sect)) if sect.level(hall.id)]
    plain = [hall for hall in built if not level_items(hall, sect.level(hall), 1)]
    return min(plain, key=sect.level, default=None)


def _hall_to_build(game: Subsystems) -> str | None:
    sect = game.sect
    sites = (hall.id for hall in open_halls(sect) if not sect.level(hall.id))
    return next((hall for hall in sites if can_raise(sect, hall)), None)


def _hall_to_staff(game: Subsystems) -> str | None:
    """The newest hall, if it stands empty and somebody is at home to send."""
    sect = game.sect
    newest = [hall.id for hall in open_halls(sect) if sect.level(hall.id)][-1]
    at_home = [each for each in sect.state.disciples if each.duty != "expedition"]
    return _when(at_home and all(each.hall != newest for each in at_home), newest)


def _seat_to_fill(game: Subsystems) -> str | None:
    return _when(can_recruit(game.sect))


def _technique_to_learn(game: Subsystems) -> str | None:
    """The cheapest affordable technique that helps a built hall, or else the cheapest."""
    sect = game.sect
    lines = [each.line for each in learnable(sect) if each.price <= sect.insight]
    return min(lines, key=lambda line: lacks_its_halls(sect, line)).id if lines else None


def _stage_to_break(game: Subsystems) -> str | None:
    return next((str(each.id) for each in ready_disciples(game.sect)), None)


CONDITIONS: dict[str, Condition] = {
    "always": lambda game: "",
    "hall_to_raise": _hall_to_raise,
    "hall_to_build": _hall_to_build,
    "hall_to_staff": _hall_to_staff,
    "seat_to_fill": _seat_to_fill,
    "technique_to_learn": _technique_to_learn,
    "stage_to_break": _stage_to_break,
    "wheel_to_spin": lambda game: _when(game.fate.state.spins, "wheel"),
    "steward_to_hire": lambda game: _when(game.sect.has("rules")),
}

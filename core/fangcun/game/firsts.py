"""Everything that a sect has met, each with the time at which it first did."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from fangcun.content.realms.openings import OPENINGS
from fangcun.content.realms.realms import REALMS
from fangcun.content.village.village import VILLAGE_STAGES
from fangcun.game.stars.light import constellations
from fangcun.game.subsystems import Subsystems
from fangcun.game.visitors.stories import chapters_told

FirstKind = Literal["rule", "story", "keepsake", "achievement"]
"""A `rule` changes how one plays, and a `keepsake` can be seen on the island."""


class First(NamedTuple):
    at: int
    kind: FirstKind
    id: str


def _realm_rules(game: Subsystems) -> dict[str, int]:
    """Every realm after the first brings a rule of its own."""
    return {REALMS[number].id: at for number, at in enumerate(game.sect.state.entered, start=2)}


def _openings(game: Subsystems, *, widens: bool) -> dict[str, int]:
    return {name: at for name, at in game.state.record.openings.items() if OPENINGS[name].widens == widens}


def _set_talismans(game: Subsystems) -> dict[str, int]:
    return {f"knack_{name}": each.found for name, each in game.fate.state.sets.owned.items()}


def _scenes(game: Subsystems) -> dict[str, int]:
    return {
        f"companion_{companion.id}_scene_{number}": at
        for companion in game.sect.state.companions
        for number, at in enumerate(companion.scenes, start=1)
    }


def _beasts(game: Subsystems) -> dict[str, int]:
    return {f"beast_{beast}": each.hatched for beast, each in game.state.beasts.hatched.items()}


def _village_stages(game: Subsystems) -> dict[str, int]:
    reached = zip(VILLAGE_STAGES[1:], game.state.village.fame, strict=False)
    return {f"village_{stage.id}": fame.at for stage, fame in reached}


def _decrees(game: Subsystems) -> dict[str, int]:
    return {f"decree_{name}": at for name, at in game.sect.state.decrees.kept.items()}


def _chapters(game: Subsystems) -> dict[str, int]:
    return {f"chapter_{number}": at for number, at in enumerate(game.sect.state.heavens.read, start=1)}


_MET: list[tuple[FirstKind, Callable[[Subsystems], Mapping[str, int]]]] = [
    ("rule", lambda game: game.state.record.unlocks),
    ("rule", lambda game: _openings(game, widens=False)),
    ("rule", _realm_rules),
    ("rule", lambda game: {f"trial_{trial}": at for trial, at in game.state.trials.opened.items()}),
    ("rule", _decrees),
    ("story", _scenes),
    ("story", chapters_told),
    ("story", lambda game: constellations(game.state.stars)),
    ("story", lambda game: _openings(game, widens=True)),
    ("story", _set_talismans),
    ("story", _village_stages),
    ("keepsake", _beasts),
    ("story", _chapters),
    ("story", lambda game: game.fate.state.first_told),
    ("keepsake", lambda game: game.state.keepsakes.found),
    ("achievement", lambda game: game.state.record.achievements),
]
"""For each kind, when each thing of it was met, by id."""


def firsts(game: Subsystems) -> list[First]:
    """Oldest first."""
    return sorted(First(at, kind, name) for kind, met in _MET for name, at in met(game).items())

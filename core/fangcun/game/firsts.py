"""Everything that a sect has met, each with the time at which it first did."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from fangcun.content.realms.realms import REALMS
from fangcun.game.subsystems import Subsystems

FirstKind = Literal["rule", "story", "keepsake", "achievement"]


class First(NamedTuple):
    at: int
    kind: FirstKind
    id: str


def _realm_rules(game: Subsystems) -> dict[str, int]:
    """Every realm after the first brings a rule of its own."""
    return dict(zip(list(REALMS)[1:], game.sect.state.entered, strict=False))


_MET: list[tuple[FirstKind, Callable[[Subsystems], Mapping[str, int]]]] = [
    ("rule", lambda game: game.state.record.unlocks),
    ("rule", _realm_rules),
    ("keepsake", lambda game: game.state.keepsakes.found),
    ("achievement", lambda game: game.state.record.achievements),
]
"""For each kind, when each thing of it was met, by id."""


def firsts(game: Subsystems) -> list[First]:
    """Oldest first."""
    return sorted(First(at, kind, name) for kind, met in _MET for name, at in met(game).items())

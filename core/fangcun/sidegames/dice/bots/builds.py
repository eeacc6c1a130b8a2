"""The ways in which a sensible bot can commit itself."""

from typing import NamedTuple

from fangcun.sidegames.dice.content.records import CallId, Kind


class Build(NamedTuple):
    aims: tuple[CallId, ...] = ()
    """The calls that it builds for. It values them above the others, and reads only their manuals."""
    wants: tuple[Kind, ...] = ()
    """Kinds of dice. The bot buys one of each as soon as it can, and throws it in every later level."""
    shuns: tuple[Kind, ...] = ()
    nudges: bool = True


BUILDS = {
    "exact": Build(aims=("number",)),
    "pairs": Build(aims=("pair", "triple")),
    "straights": Build(aims=("straight",)),
    "numbers": Build(shuns=("multiplier", "blank")),
    "multiplier": Build(wants=("multiplier",), shuns=("blank",)),
    "blank": Build(wants=("blank",), shuns=("multiplier",)),
    "blank_multiplier": Build(wants=("blank", "multiplier")),
}

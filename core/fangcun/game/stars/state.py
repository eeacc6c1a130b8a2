"""What the save holds of the star chart."""

from typing import Annotated

from msgspec import Meta

from fangcun.content.halls.halls import Element
from fangcun.kernel.records import Count, State
from fangcun.sect.state import GradeNumber, Honoured, Name


class Keeper(State, array_like=True):
    """The echo that is set on a star."""

    id: Count
    name: Name
    element: Element
    grade: GradeNumber
    since: Count


class Constellation(State, omit_defaults=True):
    keepers: list[Keeper | None]
    """One for each of the mansion's stars."""
    finished: Count | None = None
    """When its last star was set."""
    best: Annotated[int, Meta(ge=0, le=1000)] = 0
    """The most light that it has had since it was finished."""


class StarState(State):
    waiting: list[Honoured] = []
    sky: dict[str, Constellation] = {}
    """The mansions that have been begun, by id."""

"""The guided opening: its steps, and what each brings into the panel."""

from decimal import Decimal

from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Step(Row):
    line: Text
    speaker: int
    """The founder who says it."""
    target: str
    """The control that it points at, by the name that the pages know it by."""
    screen: str | None = None
    """The screen that the control is on. With None, it is on the pet."""
    call: Text | None = None
    """What the pet says to bring the player to the panel."""
    condition: str = "always"
    minutes: int = 0
    pause: int = 0
    done: list[str] = []
    already: int | None = None
    reveals: list[str] = []


class GuideRules(Record):
    patience_seconds: int
    patience_commands: int
    patience_minutes: int
    outgrown: dict[str, Decimal]


STEPS = table("guide_step", Step)
FAREWELL = STEPS.pop("farewell")
"""Said when the other steps are over, or the sect has outgrown them."""
GUIDE = constants("guide", GuideRules)
VEILED = tuple(part for step in STEPS.values() for part in step.reveals)
"""The tabs and currencies that a new sect's panel leaves out."""

"""The limits of automation, the aims of auto-learn, and the rules to start from."""

from fangcun.content.halls.halls import SchoolId
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Limits(Record):
    log: int
    actions_a_turn: int
    first_rule_slots: int
    most_rule_slots: int
    conditions: int
    rule_cooldown_minutes: int
    solve_hours: int
    template_minutes: int
    youth_stage: int


class Aim(Row):
    """The lines of techniques that raise one of `stats`, or those of a `school`."""

    stats: list[str] = []
    school: SchoolId | None = None


class Preset(Row):
    about: Text
    rule: str
    """A line as automation/rules/text.py reads it."""


AUTOMATION = constants("automation", Limits)
AIMS = table("aim", Aim)
PRESETS = table("preset", Preset)

"""The closed set of stats that content may change, and the effect that a row of content has on one."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.table import Record, Row, table
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, power

Subject = Literal["sect", "hall", "recipe", "disciple"]

Affected = Literal[
    "traits",  # the strength of the halls' traits
    "links",  # what neighbouring halls give each other, and feng shui
    "mastery",  # the qi that halls get from mastered recipes
    "pat_boost",  # the boost of a pat that is running
    "disciples",  # a disciple's own bonuses and training, and what they add to their post
    "staff",  # what a hall's workers add to it
    "study",  # what the students add to insight
    "job_ratings",  # how fast a recipe could run, and with that all production and the mastery timers
    "artisanry",  # what production adds to insight
    "hall_qi",  # a hall's qi, and with that the sect's
    "income",  # the sect's rate of qi, but no single hall's
    "cultivation",  # the rate of cultivation, and the time at which the gate opens
    "insight",  # the rate of insight
    "gear",  # the strength of talismans, pills and artifacts
    "next_use",  # nothing that is stored: the stat is read afresh whenever a rule needs it
]
"""The stored results that a stat can feed. sect/settling.py recomputes each, and fate/powers.py the gear."""

_HALL_SCOPES = ("all", "element", "school", "kind", "terrace", "realm", "hall")
SCOPE_KINDS: dict[Subject, tuple[str, ...]] = {
    "sect": ("all", "hall"),
    "hall": _HALL_SCOPES,
    "recipe": (*_HALL_SCOPES, "tier", "recipe"),
    "disciple": ("all", "root", "grade", "duty", "stage"),
}
"""The kinds of scope that may narrow a stat, by the stat's subject.

A bonus to a stat of the whole sect may be scoped to a hall. It then counts once that hall is built.
"""


class Stat(Row):
    subject: Subject
    affects: Annotated[list[Affected], Meta(min_length=1)]
    """What goes out of date when the stat changes. tests/sect/test_settling.py fails if one is missing."""
    kind: Literal["factor", "count", "share"] = "factor"
    """A factor is multiplied; a count or a share (1 is the whole) is added to."""


STATS = table("stat", Stat)


class Effect(Record):
    stat: str
    value: Decimal
    scope: str = ALL

    def modifier(self, source: Message, scope: str | None = None) -> Modifier:
        operation: Literal["multiply", "add"] = "multiply" if STATS[self.stat].kind == "factor" else "add"
        return Modifier(source, self.stat, scope or self.scope, operation, self.value)

    def repeated(self, times: int) -> "Effect":
        value = power(self.value, times) if STATS[self.stat].kind == "factor" else self.value * times
        return Effect(self.stat, value, self.scope)

    def scaled(self, strength: Decimal) -> "Effect":
        """The effect with its bonus multiplied by `strength`: ×1.1 at strength 2 becomes ×1.2.

        A count must stay whole, so it is left as it is.
        """
        match STATS[self.stat].kind:
            case "factor":
                return Effect(self.stat, ONE + (self.value - ONE) * strength, self.scope)
            case "share":
                return Effect(self.stat, self.value * strength, self.scope)
            case _:
                return self

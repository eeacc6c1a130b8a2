"""The five realms, the heavens beyond them, and the fitted figures that set their pace."""

from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Gate(Record):
    echoes: int
    cultivation: Decimal


class QiDecades(Record):
    broad: Decimal
    hall: Decimal


class Realm(Row):
    lore: Text
    rule: Text
    rule_text: Text
    multiplier: Decimal
    top_tier: int
    qi_decades: QiDecades
    goods_level: int
    full_artisanry: Decimal
    gate: Gate | None = None
    effects: list[Effect] = []


class Heavens(Record):
    echo_factor_decades: Decimal
    echoes: list[int]
    promised_echoes: int
    factor: Decimal


class Ornament(Row):
    """What a heaven leaves on the island. After the last ornament, the list starts again."""

    lore: Text


class Pace(Record):
    insight_days: list[Decimal]
    markup: list[Decimal]
    """For each realm, the days of insight that all its techniques cost, with no bonus counted."""
    training_days: list[Decimal]
    cultivation_decades: list[Decimal]


REALMS = dict(enumerate(table("realm", Realm).values(), start=1))
LAST_REALM = len(REALMS)
HEAVENS = constants("heavens", Heavens)
ORNAMENTS = table("ornament", Ornament)
PACE = constants("pace", Pace)

"""The names and the texts of the figures that history samples."""

from decimal import Decimal

from fangcun.content.crafts import ITEMS
from fangcun.content.words import Words
from fangcun.kernel.messages import Amount

READINGS = {
    "qi": "currency.qi",
    "qi_per_s": "record.qi_per_s",
    "cultivation": "currency.cultivation",
    "insight": "currency.insight",
    "echoes": "currency.echoes",
    **{f"item:{item}": f"item.{item}" for item in ITEMS},
}
"""The message that names each of `Game.readings`."""


def is_rate(reading: str) -> bool:
    return reading == "qi_per_s"


def reading_text(words: Words, reading: str, value: Decimal) -> str:
    return words.text("unit.per_second", amount=Amount(value)) if is_rate(reading) else words.number(value)

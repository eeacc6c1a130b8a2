"""The names and the texts of the figures that history samples."""

from decimal import Decimal

from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.messages import Amount
from fangcun.text.translator import Translator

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


def reading_text(translator: Translator, reading: str, value: Decimal) -> str:
    return (
        translator.text("unit.per_second", amount=Amount(value))
        if is_rate(reading)
        else translator.number(value)
    )

"""Effects of the whole sect that grow in steps too small for `effects.py`, which rounds to 0.1%."""

from fangcun.content.common.stats import Effect
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ONE
from fangcun.text.translator import Translator


def fine_effect_text(translator: Translator, effect: Effect) -> str:
    amount = "+" + translator.percent(effect.value - ONE)
    return translator.text("effect.change", stat=Message(f"stat.{effect.stat}"), amount=amount)

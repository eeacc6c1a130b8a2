"""Puts an effect into words: what it changes, by how much, and where."""

from collections.abc import Iterable
from decimal import Decimal
from functools import reduce

from fangcun.content.common.stats import STATS, Effect
from fangcun.kernel.messages import Message, message
from fangcun.kernel.modifiers import ALL
from fangcun.kernel.numbers import ONE
from fangcun.sect.disciples.roster import grade_name
from fangcun.sect.disciples.training import stage_name
from fangcun.sect.sect import realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, joined

_PERCENT_BELOW = 2


def effect_text(translator: Translator, effect: Effect) -> str:
    change = message(
        "effect.change", stat=Message(f"stat.{effect.stat}"), amount=amount_text(translator, effect)
    )
    if effect.scope == ALL:
        return translator.say(change)
    housed = STATS[effect.stat].subject == "sect"
    return translator.text(
        "effect.housed" if housed else "effect.scoped", change=change, scope=scope_name(effect.scope)
    )


def effects_text(translator: Translator, effects: Iterable[Effect]) -> str:
    return reduce(lambda text, effect: joined(translator, text, effect_text(translator, effect)), effects, "")


def amount_text(translator: Translator, effect: Effect) -> str:
    match STATS[effect.stat].kind:
        case "count":
            return "+" + translator.number(effect.value)
        case "share":
            return "+" + _percent(translator, effect.value)
        case _ if ONE <= effect.value < _PERCENT_BELOW:
            return "+" + _percent(translator, effect.value - ONE)
        case _:
            return translator.factor(effect.value)


def scope_name(scope: str) -> Message:
    kind, _, subject = scope.partition(":")
    match kind:
        case "hall" | "recipe":
            return Message(f"{kind}.{subject}")
        case "kind" | "terrace" | "duty":
            return Message(f"scope.{kind}.{subject}")
        case "element" | "root":
            return message(f"scope.{kind}", name=Message(f"element.{subject}"))
        case "school":
            return message("scope.school", name=Message(f"school.{subject}"))
        case "realm":
            return message("scope.realm", name=realm_name(int(subject)))
        case "grade":
            return message("scope.grade", name=grade_name(int(subject)))
        case "stage":
            return message("scope.stage", name=stage_name(int(subject)))
        case _:
            return message(f"scope.{kind}", name=subject)


def _percent(translator: Translator, share: Decimal) -> str:
    return translator.percent(share.quantize(TENTH_OF_A_PERCENT) if share < _PERCENT_BELOW else share)

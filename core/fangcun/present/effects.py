"""Puts an effect into words: what it changes, by how much, and where."""

from collections.abc import Iterable
from decimal import Decimal
from functools import reduce

from fangcun.content.effects import STATS, Effect
from fangcun.content.words import Words
from fangcun.kernel.messages import Message, message
from fangcun.kernel.modifiers import ALL
from fangcun.kernel.numbers import ONE
from fangcun.present.parts import TENTH_OF_A_PERCENT, joined
from fangcun.sect.roster import grade_name
from fangcun.sect.sect import realm_name
from fangcun.sect.training import stage_name

_PERCENT_BELOW = 2


def effect_text(words: Words, effect: Effect) -> str:
    change = message("effect.change", stat=Message(f"stat.{effect.stat}"), amount=amount_text(words, effect))
    if effect.scope == ALL:
        return words.say(change)
    housed = STATS[effect.stat].subject == "sect"
    return words.text(
        "effect.housed" if housed else "effect.scoped", change=change, scope=scope_name(effect.scope)
    )


def effects_text(words: Words, effects: Iterable[Effect]) -> str:
    return reduce(lambda text, effect: joined(words, text, effect_text(words, effect)), effects, "")


def amount_text(words: Words, effect: Effect) -> str:
    match STATS[effect.stat].kind:
        case "count":
            return "+" + words.number(effect.value)
        case "share":
            return "+" + _percent(words, effect.value)
        case _ if ONE <= effect.value < _PERCENT_BELOW:
            return "+" + _percent(words, effect.value - ONE)
        case _:
            return words.factor(effect.value)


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


def _percent(words: Words, share: Decimal) -> str:
    return words.percent(share.quantize(TENTH_OF_A_PERCENT) if share < _PERCENT_BELOW else share)

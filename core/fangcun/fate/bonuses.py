"""How fate's effects add up, and the limits that keep luck from setting the pace."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from fangcun.content.common.stats import STATS, Effect
from fangcun.content.fate.fate import FATE
from fangcun.kernel.numbers import ONE, ZERO


def combined(effects: Iterable[Effect]) -> list[Effect]:
    """Merge effects into one for each stat and scope. Their bonuses add, up to the stat's limit."""
    bonuses: dict[tuple[str, str], Decimal] = {}
    for effect in effects:
        slot = effect.stat, effect.scope
        bonuses[slot] = bonuses.get(slot, ZERO) + (effect.value - _neutral(effect.stat))
    return [
        Effect(stat, _neutral(stat) + min(bonus, FATE.limits.get(stat, bonus)), scope)
        for (stat, scope), bonus in bonuses.items()
    ]


def held_at_limit(effects: Sequence[Effect], beside: Iterable[Effect] = ()) -> list[Effect]:
    """The totals that are at their limit once `effects` are added to the effects `beside` them."""
    slots = {(effect.stat, effect.scope) for effect in effects}
    return [
        total
        for total in combined([*effects, *beside])
        if (total.stat, total.scope) in slots
        and total.value - _neutral(total.stat) == FATE.limits.get(total.stat)
    ]


def at_strength(effect: Effect, strength: Decimal) -> Effect:
    return combined([effect.scaled(strength)])[0]


def _neutral(stat: str) -> Decimal:
    return ONE if STATS[stat].kind == "factor" else ZERO

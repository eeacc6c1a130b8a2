"""Keeps what an artifact gave the whole sect after its wearer ascends, until worn ones give as much.

Such a gift is a minimum for the total of all worn artifacts, not an addition to it, so gifts do not pile up
over many ascensions.
"""

from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.fate.pieces import AFFIXES, FORMS
from fangcun.fate.bonuses import at_strength
from fangcun.fate.fate import Fate
from fangcun.fate.state import EchoedGift
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature

feature = Feature[Fate]()


def keep(fate: Fate, leaving: list[Effect], worn: list[Effect]) -> None:
    """Record a gift for each stat of the `leaving` artifact. `worn` is the total of all, including it."""
    unheld = {_slot(each) for each in leaving} - {_slot(each) for each in fate.state.echoed_gifts}
    fate.state.echoed_gifts += [
        EchoedGift(each.stat, each.scope, each.value.normalize(), _power(fate).normalize())
        for each in worn
        if _slot(each) in unheld
    ]


def topped_up(fate: Fate, worn: list[Effect]) -> list[Effect]:
    """Raise the worn artifacts' effects to the gifts' level, and drop any gift that they have matched."""
    effects, still_needed = {_slot(each): each for each in worn}, []
    for gift, floor in zip(fate.state.echoed_gifts, gift_effects(fate), strict=True):
        if _slot(gift) not in effects or effects[_slot(gift)].value < floor.value:
            effects[_slot(gift)] = floor
            still_needed.append(gift)
    fate.state.echoed_gifts = still_needed
    return list(effects.values())


def gift_effects(fate: Fate) -> list[Effect]:
    power = _power(fate)
    return [
        at_strength(Effect(gift.stat, gift.value, gift.scope), power / gift.power)
        for gift in fate.state.echoed_gifts
    ]


def _power(fate: Fate) -> Decimal:
    return fate.state.powers.artifact * fate.state.powers.seat_share


def _slot(effect: Effect | EchoedGift) -> tuple[str, str]:
    return effect.stat, effect.scope


@feature.check
def _check(fate: Fate) -> None:
    gifts = fate.state.echoed_gifts
    effects = [each.effect for each in FORMS.values()] + [
        each.effect for each in AFFIXES["artifact"].values()
    ]
    require_known([gift.stat for gift in gifts], {each.stat for each in effects}, "fate.echoed_gifts")
    require_known([gift.scope for gift in gifts], {each.scope for each in effects}, "fate.echoed_gifts")
    require(all(gift.power > 0 and gift.value > 0 for gift in gifts), "fate.echoed_gifts")
    require(len({_slot(gift) for gift in gifts}) == len(gifts), "fate.echoed_gifts")

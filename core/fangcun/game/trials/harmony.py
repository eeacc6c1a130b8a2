"""Harmony (契合): how well a plan suits a law, with the usual plan as 1.

It is read from a model world with standard levels and empty stores. So it depends on the plan alone, and
neither time, purchases nor absence can move it.
"""

import functools
from decimal import ROUND_DOWN, Decimal

import msgspec

from fangcun.content.halls.growth import LEVELS
from fangcun.content.halls.halls import HALL_LINES, HALLS
from fangcun.content.production.crafts import ITEMS
from fangcun.content.trials.trials import TRIAL_RULES, Law, Plan, law_of
from fangcun.game.trials.plans import founded
from fangcun.game.trials.pocket import Pocket, hall_air
from fangcun.game.trials.state import PocketState
from fangcun.kernel.numbers import ONE, ZERO, in_game_context
from fangcun.sect.halls.levels import multiplier
from fangcun.sect.prices import base_qi

_HUNDREDTH = Decimal("0.01")
_MODEL_LEVELS = {
    hall: TRIAL_RULES.model_level - round(HALLS[hall].offset / LEVELS.growth.log10())
    for hall in TRIAL_RULES.halls
}


@in_game_context
def strength(law: Law, plan: Plan) -> Decimal:
    """What the plan and the law multiply a hall's qi by, on average."""
    state = founded(plan, seed=0)
    state.sect.marks = dict.fromkeys(ITEMS, "dry")
    for hall, built in state.sect.halls.items():
        built.level = _MODEL_LEVELS[hall]
        built.nodes = {line.id: TRIAL_RULES.model_rank for line in HALL_LINES[hall]}
    sect = Pocket(law, state, ONE).sect
    shares = (
        income / (base_qi(hall) * hall_air(hall) * multiplier(sect, hall))
        for hall, income in sect.cache.hall_incomes.items()
    )
    return sum(shares, ZERO) / len(TRIAL_RULES.halls)


@in_game_context
def harmony(law: Law, plan: Plan) -> Decimal:
    """Rounded down to the two places that the page shows."""
    return (_known_strength(law, plan) / _known_strength(law, law.usual)).quantize(_HUNDREDTH, ROUND_DOWN)


@in_game_context
def opened(law: Law, state: PocketState) -> Pocket:
    """Open a real world. Its air makes up for its law, so that the usual plan is as slow in every one."""
    return Pocket(law, state, TRIAL_RULES.air / _known_strength(law, law.usual))


def _known_strength(law: Law, plan: Plan) -> Decimal:
    return _strength_of(law.id, msgspec.msgpack.encode(plan))


@functools.lru_cache(maxsize=128)
def _strength_of(trial: str, plan: bytes) -> Decimal:
    return strength(law_of(trial), msgspec.msgpack.decode(plan, type=Plan))

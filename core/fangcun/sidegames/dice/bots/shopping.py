"""How the sensible bot shops: it buys what adds most to a throw per chip, within its chosen build."""

import functools
import math
from collections.abc import Iterator
from typing import NamedTuple

from fangcun.sidegames.dice.content.records import DICE, Kind
from fangcun.sidegames.dice.rules import moves, outlook
from fangcun.sidegames.dice.rules.faces import ONE, Hand, Shape, fresh
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.odds import HAND_SIZE, full_hands
from fangcun.sidegames.dice.rules.state import MOST_DICE, Run
from fangcun.sidegames.dice.rules.upgrades import outcomes, upgrade_price

_LEAST_GAIN = 0.08
"""The least that a purchase must add to an average throw, per chip. Below it the bot keeps its chips."""
_BLESSINGS_FROM_LEVEL = 3
_SAVING_GAIN = 0.3
"""While saving for a blank, only what gains this much is bought."""
_SAFE_TO_SAVE = 0.5
"""It saves only while its chance of clearing the next level is this good."""


class Build(NamedTuple):
    wants: tuple[Kind, ...] = ()
    """Kinds of dice. The bot buys one of each as soon as it can, and throws it in every later level."""
    shuns: tuple[Kind, ...] = ()
    nudges: bool = True


def favourite(dice: tuple[Shape, ...], build: Build) -> tuple[int, ...]:
    """The hand with the most of the wanted dice, and then the best average."""

    def merit(slots: tuple[int, ...]) -> tuple[int, float]:
        hand = tuple(dice[slot] for slot in slots)
        return len({die.kind for die in hand}.intersection(build.wants)), _worth(hand)

    return max(full_hands(dice), key=merit)


def in_the_shop(run: Run, build: Build) -> moves.Move:
    dice = run.shapes
    slots = favourite(dice, build)
    lacking = [kind for kind in build.wants if all(die.kind != kind for die in dice)]
    for offer, die in enumerate(run.shop.dice):
        if die and DICE[die].kind in lacking and DICE[die].price <= run.chips and run.level.number > 2:
            return _making_room(run, slots, moves.DiceBuyDie(offer))
    if len(dice) > HAND_SIZE:
        for slot in range(len(dice)):
            if slot not in slots and not objection(run, moves.DiceSell(slot)):
                return moves.DiceSell(slot)
    if run.level.number >= _BLESSINGS_FROM_LEVEL:
        for offer, blessing in enumerate(run.shop.blessings):
            move = moves.DiceBuyBlessing(offer)
            if blessing in ("borrow", "rewind") and not objection(run, move):
                return move
    gain, best = max(_bargains(run, slots, build), key=lambda each: each[0], default=(0, None))
    saving = "blank" in lacking and outlook.with_dice(run, dice).chance >= _SAFE_TO_SAVE
    if best and gain >= (_SAVING_GAIN if saving else _LEAST_GAIN):
        return best
    if "greedy" in run.shop.blessings and not run.blessings and run.chips and not lacking:
        return moves.DiceBuyBlessing(run.shop.blessings.index("greedy"))
    return moves.DiceLeaveShop()


def _making_room(run: Run, slots: tuple[int, ...], purchase: moves.Move) -> moves.Move:
    if len(run.dice) < MOST_DICE:
        return purchase
    return moves.DiceSell(next(slot for slot in range(MOST_DICE) if slot not in slots))


def _bargains(run: Run, slots: tuple[int, ...], build: Build) -> Iterator[tuple[float, moves.Move]]:
    dice = run.shapes
    hand = tuple(dice[slot] for slot in slots)
    now = _worth(hand)
    for offer, die in enumerate(run.shop.dice):
        if die and DICE[die].kind not in build.shuns and not objection(run, moves.DiceBuyDie(offer)):
            more = (*dice, fresh(DICE[die]))
            after = _worth(tuple(more[slot] for slot in favourite(more, build)))
            yield (after - now) / DICE[die].price, moves.DiceBuyDie(offer)
    for offer, upgrade in enumerate(run.shop.upgrades):
        if upgrade is None or run.shop.upgrades.index(upgrade) < offer:
            continue
        for at, slot in enumerate(slots):
            price = upgrade_price(run.dice[slot], upgrade)
            if price <= run.chips and (possible := outcomes(hand[at], upgrade)):
                after = math.fsum(_worth((*hand[:at], each, *hand[at + 1 :])) for each in possible)
                yield (after / len(possible) - now) / price, moves.DiceUpgrade(offer, slot)


def _worth(hand: Hand) -> float:
    """A throw's average before rounding, which needs no table of scores."""
    numbers = tuple(die for die in hand if die.kind == "number")
    total = math.fsum(map(_mean, numbers))
    for die in hand:
        if die.kind == "blank":
            total += _mean_highest(numbers)
    return total * math.prod(_mean(die) / ONE for die in hand if die.kind == "multiplier")


_mean = functools.lru_cache(maxsize=1024)(Shape.mean)


@functools.lru_cache(maxsize=1024)
def _mean_highest(numbers: Hand) -> float:
    """The average of the highest face, which a blank copies. A hand with a blank has at most two numbers."""
    first, *others = numbers
    if not others:
        return _mean(first)
    second = others[0].merged().items()
    total = sum(max(a, b) * v * w for a, v in first.merged().items() for b, w in second)
    return total / (sum(first.weights) * sum(others[0].weights))

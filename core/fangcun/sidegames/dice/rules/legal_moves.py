"""Which moves are legal, and why the others are not. Commands, views and bots all ask here."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TypeVar

from fangcun.kernel.messages import Message, message
from fangcun.sidegames.dice.content.records import BLESSINGS, DICE, BlessingId
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.odds import HAND_SIZE
from fangcun.sidegames.dice.rules.state import MOST_BLESSINGS, MOST_DICE, Run
from fangcun.sidegames.dice.rules.upgrades import outcomes, upgrade_price

T = TypeVar("T")


def objection(run: Run, move: moves.Move) -> Message | None:
    if isinstance(move, moves.DiceGoOn):
        return None if run.phase == "won" else message("dice.refused.not_won")
    if not run.underway:
        return message("dice.refused.no_run")
    if isinstance(move, moves.LevelMove):
        return _at_the_table(run, move) if run.phase == "level" else message("dice.refused.in_shop")
    return _in_the_shop(run, move) if run.phase == "shop" else message("dice.refused.in_level")


def legal_moves(run: Run) -> list[moves.Move]:
    return [move for move in _candidates(run) if objection(run, move) is None]


def _at_the_table(run: Run, move: moves.LevelMove) -> Message | None:
    level = run.level
    match move:
        case moves.DiceChoose():
            return _to_hand(run, move.slots)
        case moves.DiceBless():
            return _to_blessing(run, move.blessing)
        case moves.DiceThrow():
            return message("dice.refused.on_the_table") if level.throw else None
    if level.throw is None:
        return message("dice.refused.not_thrown")
    if isinstance(move, moves.DiceScore):
        return None
    if isinstance(move, moves.DiceNudge) and level.caught:
        return message("dice.refused.barred")
    if not level.throw.rolling:
        return message("dice.refused.landed")
    if isinstance(move, moves.DiceLand):
        return None
    if move.slot not in level.hand:
        return message("dice.refused.not_in_play")
    values = run.dice[move.slot].values
    if _item(values, move.face) is None:
        return message("dice.refused.no_such_face")
    if values[move.face] == values[level.throw.faces[level.hand.index(move.slot)]]:
        return message("dice.refused.no_change")
    return None


def _to_hand(run: Run, slots: list[int]) -> Message | None:
    if run.level.locked:
        return message("dice.refused.locked")
    if not 1 <= len(slots) <= HAND_SIZE or len(set(slots)) < len(slots):
        return message("dice.refused.hand_size", most=HAND_SIZE)
    if any(_item(run.dice, slot) is None for slot in slots):
        return message("dice.refused.no_such_die")
    if all(DICE[run.dice[slot].id].kind != "number" for slot in slots):
        return message("dice.refused.needs_number")
    return None


def _to_blessing(run: Run, blessing: BlessingId) -> Message | None:
    level = run.level
    if blessing not in run.blessings:
        return message("dice.refused.not_held")
    if blessing == "greedy":
        if level.throw:
            return message("dice.refused.before_throwing")
        return message("dice.refused.already_greedy") if level.greedy else None
    if not level.throw:
        return message("dice.refused.not_thrown")
    return message("dice.refused.only_die") if blessing == "pauper" and len(level.hand) == 1 else None


def _in_the_shop(run: Run, move: moves.ShopMove) -> Message | None:
    match move:
        case moves.DiceLeaveShop():
            return None
        case moves.DiceSell():
            if _item(run.dice, move.slot) is None:
                return message("dice.refused.no_such_die")
            rest = [die for slot, die in enumerate(run.dice) if slot != move.slot]
            keeps_one = any(DICE[die.id].kind == "number" for die in rest)
            return None if keeps_one else message("dice.refused.last_number")
        case moves.DiceBuyDie() if die := _item(run.shop.dice, move.offer):
            if len(run.dice) >= MOST_DICE:
                return message("dice.refused.sell_first", most=MOST_DICE)
            return _to_price(run, DICE[die].price)
        case moves.DiceBuyBlessing() if blessing := _item(run.shop.blessings, move.offer):
            if len(run.blessings) >= MOST_BLESSINGS:
                return message("dice.refused.blessings_full", most=MOST_BLESSINGS)
            return _to_price(run, BLESSINGS[blessing].price)
        case moves.DiceUpgrade() if upgrade := _item(run.shop.upgrades, move.offer):
            if (owned := _item(run.dice, move.slot)) is None:
                return message("dice.refused.no_such_die")
            shape = owned.shape
            if shape.kind == "blank" or (shape.kind == "multiplier" and upgrade == "raise"):
                return message("dice.refused.unfit")
            if move.value is not None and (upgrade != "recarve" or move.value not in shape.values):
                return message("dice.refused.no_such_face")
            if not outcomes(shape, upgrade, move.value):
                return message("dice.refused.no_further")
            return _to_price(run, upgrade_price(owned, upgrade))
    return message("dice.refused.not_on_sale")


def _to_price(run: Run, price: int) -> Message | None:
    return message("dice.refused.short", need=price, have=run.chips) if price > run.chips else None


def _item(items: Sequence[T], index: int) -> T | None:
    return items[index] if 0 <= index < len(items) else None


def _candidates(run: Run) -> Iterator[moves.Move]:
    slots = range(len(run.dice))
    yield from (
        moves.DiceThrow(),
        moves.DiceLand(),
        moves.DiceScore(),
        moves.DiceLeaveShop(),
        moves.DiceGoOn(),
    )
    yield from map(moves.DiceBless, dict.fromkeys(run.blessings))
    for size in range(1, HAND_SIZE + 1):
        yield from (moves.DiceChoose(list(hand)) for hand in itertools.combinations(slots, size))
    yield from map(moves.DiceBuyDie, range(len(run.shop.dice)))
    yield from map(moves.DiceBuyBlessing, range(len(run.shop.blessings)))
    for slot, die in enumerate(run.dice):
        yield moves.DiceSell(slot)
        yield from (moves.DiceNudge(slot, face) for face in range(len(die.values)))
        for offer, upgrade in enumerate(run.shop.upgrades):
            for value in sorted(set(die.values)) if upgrade == "recarve" else [None]:
                yield moves.DiceUpgrade(offer, slot, value)

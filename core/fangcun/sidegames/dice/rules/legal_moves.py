"""Which moves are legal, and why the others are not. Commands, views and bots all ask here."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TypeVar

from fangcun.kernel.messages import Message, message
from fangcun.sidegames.dice.content.records import DICE, RULES, BlessingId
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.bends import at_table
from fangcun.sidegames.dice.rules.faces import HAND_SIZE
from fangcun.sidegames.dice.rules.prices import price
from fangcun.sidegames.dice.rules.state import MOST_BLESSINGS, MOST_CHARMS, MOST_DICE, Run
from fangcun.sidegames.dice.rules.upgrades import CHOOSES_NUMBER, fits, outcomes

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
    if isinstance(move, moves.DicePalm):
        return _to_palm(run, move)
    if isinstance(move, moves.DiceNudge) and (reason := nudging_barred(run)):
        return reason
    if not level.throw.rolling:
        return message("dice.refused.landed")
    if isinstance(move, moves.DiceLand):
        return None
    if move.slot not in level.hand:
        return message("dice.refused.not_in_play")
    die = run.dice[move.slot].shape
    if _item(die.values, move.face) is None:
        return message("dice.refused.no_such_face")
    if die.face(move.face) == die.face(level.throw.faces[level.hand.index(move.slot)]):
        return message("dice.refused.no_change")
    return None


def nudging_barred(run: Run) -> Message | None:
    if run.level.caught:
        return message("dice.refused.barred")
    return message("dice.refused.house_rule") if at_table(run)["no_nudges"] else None


def _to_palm(run: Run, move: moves.DicePalm) -> Message | None:
    level = run.level
    if not any(spare.slot == move.spare and spare.uses for spare in level.sleeve):
        return message("dice.refused.not_in_sleeve")
    if move.slot not in level.hand:
        return message("dice.refused.not_in_play")
    after = [move.spare if slot == move.slot else slot for slot in level.hand]
    if all(DICE[run.dice[slot].id].kind != "number" for slot in after):
        return message("dice.refused.needs_number")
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
    if at_table(run)["no_blessings"]:
        return message("dice.refused.house_rule")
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
        case moves.DiceSellCharm():
            return None if move.charm in run.charms else message("dice.refused.no_such_charm")
        case moves.DiceReroll():
            if run.shop.rerolls >= RULES.most_rerolls:
                return message("dice.refused.sold_out")
            return _to_price(run, move)
        case moves.DiceBuyCharm() if _item(run.shop.charms, move.offer):
            if len(run.charms) >= MOST_CHARMS:
                return message("dice.refused.charms_full", most=MOST_CHARMS)
            return _to_price(run, move)
        case moves.DiceBuyManual() if _item(run.shop.manuals, move.offer):
            return _to_price(run, move)
        case moves.DiceBuyDie() if _item(run.shop.dice, move.offer):
            if len(run.dice) >= MOST_DICE:
                return message("dice.refused.sell_first", most=MOST_DICE)
            return _to_price(run, move)
        case moves.DiceBuyBlessing() if _item(run.shop.blessings, move.offer):
            if len(run.blessings) >= MOST_BLESSINGS:
                return message("dice.refused.blessings_full", most=MOST_BLESSINGS)
            return _to_price(run, move)
        case moves.DiceUpgrade() if upgrade := _item(run.shop.upgrades, move.offer):
            if (owned := _item(run.dice, move.slot)) is None:
                return message("dice.refused.no_such_die")
            shape = owned.shape
            if not fits(shape, upgrade):
                return message("dice.refused.unfit")
            if move.value is not None and (upgrade not in CHOOSES_NUMBER or move.value not in shape.values):
                return message("dice.refused.no_such_face")
            if not outcomes(shape, upgrade, move.value):
                return message("dice.refused.no_further")
            return _to_price(run, move)
    return message("dice.refused.not_on_sale")


def _to_price(run: Run, move: moves.Deal | moves.DiceReroll) -> Message | None:
    need = price(run, move)
    return message("dice.refused.short", need=need, have=run.chips) if need > run.chips else None


def _item(items: Sequence[T], index: int) -> T | None:
    return items[index] if 0 <= index < len(items) else None


def _candidates(run: Run) -> Iterator[moves.Move]:
    slots = range(len(run.dice))
    yield from (
        moves.DiceThrow(),
        moves.DiceLand(),
        moves.DiceScore(),
        moves.DiceLeaveShop(),
        moves.DiceReroll(),
        moves.DiceGoOn(),
    )
    yield from map(moves.DiceBless, dict.fromkeys(run.blessings))
    for size in range(1, HAND_SIZE + 1):
        yield from (moves.DiceChoose(list(hand)) for hand in itertools.combinations(slots, size))
    yield from map(moves.DiceBuyDie, range(len(run.shop.dice)))
    yield from map(moves.DiceBuyBlessing, range(len(run.shop.blessings)))
    yield from map(moves.DiceBuyCharm, range(len(run.shop.charms)))
    yield from map(moves.DiceBuyManual, range(len(run.shop.manuals)))
    yield from map(moves.DiceSellCharm, run.charms)
    for slot, die in enumerate(run.dice):
        yield moves.DiceSell(slot)
        yield from (moves.DicePalm(spare.slot, slot) for spare in run.level.sleeve)
        yield from (moves.DiceNudge(slot, face) for face in range(len(die.values)))
        for offer, upgrade in enumerate(run.shop.upgrades):
            for value in sorted(set(die.values)) if upgrade in CHOOSES_NUMBER else [None]:
                yield moves.DiceUpgrade(offer, slot, value)

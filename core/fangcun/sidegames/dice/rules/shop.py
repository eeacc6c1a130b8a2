"""The cheat's shop between levels: its stock, buying and selling."""

from typing import TypeVar, get_args

from fangcun.kernel.chance import Chance
from fangcun.kernel.feature import Feature
from fangcun.sidegames.dice.content.records import BLESSINGS, DICE, RULES, SHOP_DICE, BlessingId, UpgradeId
from fangcun.sidegames.dice.rules import events, moves
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.state import Die, Level, Run, Shop
from fangcun.sidegames.dice.rules.upgrades import outcomes, sale_price, upgrade_price

T = TypeVar("T")

feature = Feature[DiceContext]()


def open_shop(run: Run, chance: Chance) -> None:
    dice: list[str | None] = list(RULES.first_shop if run.level.number == 1 else SHOP_DICE)
    blessings: list[BlessingId | None] = list(get_args(BlessingId))
    # Both are shuffled whole, so that what the player owns never shifts the later shops of a seed.
    chance.shuffle("shop", dice)
    chance.shuffle("shop", blessings)
    if all(die.kind != "multiplier" for die in run.shapes):
        blessings.remove("pauper")
    upgrades = [chance.pick("shop", get_args(UpgradeId)) for _ in range(RULES.upgrades_offered)]
    run.phase, run.level = "shop", Level(run.level.number + 1, [])
    run.shop = Shop(dice[: RULES.dice_offered], upgrades, blessings[: RULES.blessings_offered])


@feature.command(moves.DiceBuyDie)
def _buy_die(context: DiceContext, move: moves.DiceBuyDie) -> None:
    run = context.allow(move)
    row = DICE[_take(run.shop.dice, move.offer)]
    run.chips -= row.price
    run.dice.append(Die.of(row))


@feature.command(moves.DiceBuyBlessing)
def _buy_blessing(context: DiceContext, move: moves.DiceBuyBlessing) -> None:
    run = context.allow(move)
    blessing = _take(run.shop.blessings, move.offer)
    run.chips -= BLESSINGS[blessing].price
    run.blessings.append(blessing)


@feature.command(moves.DiceUpgrade)
def _upgrade(context: DiceContext, move: moves.DiceUpgrade) -> None:
    run = context.allow(move)
    die, upgrade = run.dice[move.slot], _take(run.shop.upgrades, move.offer)
    price, old = upgrade_price(die, upgrade), die.shape
    new = context.state.chance.pick("upgrade", outcomes(old, upgrade, move.value))
    run.chips -= price
    die.values, die.weights = list(new.values), list(new.weights)
    die.spent += price
    die.upgrades += 1
    context.report(events.DiceUpgraded(move.slot, old.differences(new)))
    if upgrade == "recarve" and len(set(new.values)) == 1:
        context.report(events.DicePerfected())


@feature.command(moves.DiceSell)
def _sell(context: DiceContext, move: moves.DiceSell) -> None:
    run = context.allow(move)
    run.chips += sale_price(run.dice.pop(move.slot))


def _take(shelf: list[T | None], offer: int) -> T:
    ware, shelf[offer] = shelf[offer], None
    assert ware is not None, "the rules allow buying only what is on sale"
    return ware

"""The cheat's shop between levels: its stock, rerolls, buying and selling."""

from collections.abc import Iterable
from typing import TypeVar, get_args

from fangcun.kernel.chance import Chance
from fangcun.kernel.feature import Feature
from fangcun.sidegames.dice.content.records import RULES, SHOP_DICE, BlessingId, UpgradeId
from fangcun.sidegames.dice.rules import events, moves
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.deals import results
from fangcun.sidegames.dice.rules.house import CALL_IDS
from fangcun.sidegames.dice.rules.prices import on_sale, price
from fangcun.sidegames.dice.rules.state import Run

Ware = TypeVar("Ware", bound=str)

BLESSING_IDS: tuple[BlessingId, ...] = get_args(BlessingId)
_UPGRADE_IDS: tuple[UpgradeId, ...] = get_args(UpgradeId)

feature = Feature[DiceContext]()


def stock_shelves(run: Run, chance: Chance) -> None:
    """No shop shows a ware twice, however it is rerolled."""
    shop, number = run.shop, run.level.number
    counts = RULES.early_shelves if number <= RULES.early_shops + 1 else RULES.shelves
    # Each stocking has streams of its own, so that a reroll does not shift the later shops of a seed.
    streams = Chance(chance.seed)

    def draw(wares: Iterable[Ware], count: int) -> list[Ware | None]:
        left = [ware for ware in wares if ware not in shop.shown]
        stream = f"shop/{number}/{shop.rerolls}"
        return [left.pop(streams.below(stream, len(left))) for _ in range(min(count, len(left)))]

    first = number == 2 and not shop.rerolls
    shop.dice = draw(RULES.first_shop if first else SHOP_DICE, counts.dice)
    shop.upgrades = draw(_UPGRADE_IDS, counts.upgrades)
    shop.blessings = draw(BLESSING_IDS, counts.blessings)
    shop.manuals = draw(CALL_IDS, counts.manuals)
    possible = [charm for charm in run.charm_pool if charm not in run.charms and charm not in shop.shown]
    shop.charms = draw([charm for charm in possible if charm not in run.offered], counts.charms)
    if (lacking := counts.charms - len(shop.charms)) > 0:
        run.offered = []
        shop.charms += draw([charm for charm in possible if charm not in shop.charms], lacking)
    run.offered += [charm for charm in shop.charms if charm]
    shelves = (*shop.dice, *shop.upgrades, *shop.blessings, *shop.manuals, *shop.charms)
    shop.shown += [ware for ware in shelves if ware]


@feature.command(moves.DiceReroll)
def _reroll(context: DiceContext, move: moves.DiceReroll) -> None:
    run = context.allow(move)
    run.chips -= price(run, move)
    run.shop.rerolls += 1
    stock_shelves(run, context.state.chance)


def _settle(context: DiceContext, move: moves.Deal) -> Run:
    run = context.allow(move)
    possible = results(run, move)
    after = context.state.chance.pick("upgrade", possible) if len(possible) > 1 else possible[0]
    run.chips, run.dice, run.blessings = after.chips, after.dice, after.blessings
    run.charms, run.manuals = after.charms, after.manuals
    return run


@feature.command(moves.DiceBuyDie)
def _buy_die(context: DiceContext, move: moves.DiceBuyDie) -> None:
    _settle(context, move).shop.dice[move.offer] = None


@feature.command(moves.DiceBuyBlessing)
def _buy_blessing(context: DiceContext, move: moves.DiceBuyBlessing) -> None:
    _settle(context, move).shop.blessings[move.offer] = None


@feature.command(moves.DiceBuyManual)
def _buy_manual(context: DiceContext, move: moves.DiceBuyManual) -> None:
    _settle(context, move).shop.manuals[move.offer] = None


@feature.command(moves.DiceBuyCharm)
def _buy_charm(context: DiceContext, move: moves.DiceBuyCharm) -> None:
    shelf = _settle(context, move).shop.charms
    context.state.records.charms.setdefault(on_sale(shelf, move.offer), 0)
    shelf[move.offer] = None


@feature.command(moves.DiceUpgrade)
def _upgrade(context: DiceContext, move: moves.DiceUpgrade) -> None:
    old = context.allow(move).dice[move.slot].shape
    run = _settle(context, move)
    new = run.dice[move.slot].shape
    run.shop.upgrades[move.offer] = None
    context.report(events.DiceUpgraded(move.slot, old.differences(new)))
    if len(set(new.values)) == 1 < len(set(old.values)):
        context.report(events.DicePerfected())


@feature.command(moves.DiceSell)
def _sell(context: DiceContext, move: moves.DiceSell) -> None:
    _settle(context, move)


@feature.command(moves.DiceSellCharm)
def _sell_charm(context: DiceContext, move: moves.DiceSellCharm) -> None:
    _settle(context, move)

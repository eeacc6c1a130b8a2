"""What a deal makes of a run. The shop carries out one of these results, and previews read them all."""

from msgspec.structs import replace

from fangcun.sidegames.dice.content.records import DICE, UpgradeId
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.faces import Shape
from fangcun.sidegames.dice.rules.prices import on_sale, price
from fangcun.sidegames.dice.rules.state import Die, Run
from fangcun.sidegames.dice.rules.upgrades import outcomes


def results(run: Run, move: moves.Deal) -> list[Run]:
    """The runs that may follow, all equally likely. They share with `run` whatever does not change.

    The shelves are left as they are, and a price that the player cannot pay takes all their chips.
    """
    shop, cost = run.shop, price(run, move)
    paid = replace(run, chips=max(0, run.chips - cost))
    match move:
        case moves.DiceBuyDie():
            paid.dice = [*run.dice, replace(Die.of(DICE[on_sale(shop.dice, move.offer)]), spent=cost)]
        case moves.DiceBuyBlessing():
            paid.blessings = [*run.blessings, on_sale(shop.blessings, move.offer)]
        case moves.DiceBuyCharm():
            paid.charms = [*run.charms, on_sale(shop.charms, move.offer)]
        case moves.DiceBuyManual():
            call = on_sale(shop.manuals, move.offer)
            paid.manuals = {**run.manuals, call: run.manuals.get(call, 0) + 1}
        case moves.DiceSell():
            paid.dice = [die for slot, die in enumerate(run.dice) if slot != move.slot]
        case moves.DiceSellCharm():
            paid.charms = [charm for charm in run.charms if charm != move.charm]
        case moves.DiceUpgrade():
            upgrade: UpgradeId = on_sale(shop.upgrades, move.offer)
            shapes = outcomes(run.dice[move.slot].shape, upgrade, move.value)
            return [replace(paid, dice=_reshaped(run.dice, move.slot, shape, cost)) for shape in shapes]
    return [paid]


def _reshaped(dice: list[Die], slot: int, shape: Shape, cost: int) -> list[Die]:
    old, marks = dice[slot], list(shape.marks) if any(shape.marks) else []
    new = Die(old.id, list(shape.values), list(shape.weights), old.spent + cost, old.upgrades + 1, marks)
    return [*dice[:slot], new, *dice[slot + 1 :]]

"""What each deal in the shop costs."""

from typing import TypeVar

from fangcun.sidegames.dice.content.records import BLESSINGS, CHARMS, DICE, RULES, UPGRADES
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.bends import between_levels
from fangcun.sidegames.dice.rules.state import Run

T = TypeVar("T")


def on_sale(shelf: list[T | None], offer: int) -> T:
    ware = shelf[offer]
    assert ware is not None, "the rules allow buying only what is on sale"
    return ware


def price(run: Run, move: moves.Deal | moves.DiceReroll) -> int:
    """A sale has a negative price."""
    shop, bends = run.shop, between_levels(run)
    match move:
        case moves.DiceSell():
            return -(run.dice[move.slot].spent // 2)
        case moves.DiceSellCharm():
            return -(CHARMS[move.charm].price // 2)
        case moves.DiceReroll():
            paid = shop.rerolls - bends["free_rerolls"]
            return RULES.reroll_price + paid if paid >= 0 else 0
        case moves.DiceBuyDie():
            listed = DICE[on_sale(shop.dice, move.offer)].price
        case moves.DiceBuyBlessing():
            listed = BLESSINGS[on_sale(shop.blessings, move.offer)].price
        case moves.DiceBuyCharm():
            listed = CHARMS[on_sale(shop.charms, move.offer)].price + bends["charm_price"]
        case moves.DiceBuyManual():
            listed = RULES.manual_price + run.manuals.get(on_sale(shop.manuals, move.offer), 0)
        case moves.DiceUpgrade() if DICE[run.dice[move.slot].id].kind == "multiplier":
            listed = RULES.multiplier_upgrade_price
        case moves.DiceUpgrade():
            die = run.dice[move.slot]
            surcharge = RULES.upgrade_surcharge.get(str(len(die.values)), 0) + die.upgrades
            listed = UPGRADES[on_sale(shop.upgrades, move.offer)].price + surcharge
    return max(1, listed - bends["discount"])

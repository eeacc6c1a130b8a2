"""The cheat's shop: each ware with its price and what it would do for the next level."""

from fangcun.sidegames.dice.content.records import BLESSINGS, DICE, BlessingId, UpgradeId
from fangcun.sidegames.dice.rules import moves, outlook
from fangcun.sidegames.dice.rules.faces import Face, fresh
from fangcun.sidegames.dice.rules.state import Run
from fangcun.sidegames.dice.rules.upgrades import outcomes, sale_price, upgrade_price
from fangcun.sidegames.dice.views.pieces import DiceDie, DiceOdds, die_view, odds_view, why_not
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class DiceDeal(View):
    price: int
    why_not: str | None
    odds: DiceOdds | None
    average: str | None


class DiceDieOffer(View):
    die: DiceDie
    deal: DiceDeal


class DiceBlessingOffer(View):
    id: BlessingId
    name: str
    about: str
    deal: DiceDeal


class DiceFitting(View):
    """An upgrade as it would be on one die."""

    deal: DiceDeal
    after: DiceDie | None
    """The upgraded die. None if the upgrade does not fit, and for Recarve, whose result is random."""
    changed: list[int]
    """The faces that change. For Recarve, the faces of which one will change."""
    values: list[tuple[int, str]]
    """What Recarve can carve."""
    value: int | None


class DiceUpgradeOffer(View):
    id: UpgradeId
    name: str
    about: str
    deal: DiceDeal
    """The deal for the die that gains most, among those that the player can pay for if there are any."""
    best: int | None
    fittings: list[DiceFitting]


class DiceShopView(View):
    dice: list[DiceDieOffer | None]
    upgrades: list[DiceUpgradeOffer | None]
    blessings: list[DiceBlessingOffer | None]
    sales: list[DiceDeal]


def shop_view(translator: Translator, run: Run, carving: list[int | None]) -> DiceShopView:
    shop = run.shop
    return DiceShopView(
        [_die(translator, run, at, die) if die else None for at, die in enumerate(shop.dice)],
        [
            _upgrade(translator, run, at, each, carving) if each else None
            for at, each in enumerate(shop.upgrades)
        ],
        [_blessing(translator, run, at, each) if each else None for at, each in enumerate(shop.blessings)],
        [_sale(translator, run, slot) for slot in range(len(run.dice))],
    )


def _deal(price: int, reason: str | None, prospect: outlook.Prospect | None) -> DiceDeal:
    if prospect is None:
        return DiceDeal(price, reason, None, None)
    return DiceDeal(price, reason, odds_view(prospect.chance), f"{float(prospect.average):.1f}")


def _die(translator: Translator, run: Run, offer: int, die: str) -> DiceDieOffer:
    shape, reason = fresh(DICE[die]), why_not(translator, run, moves.DiceBuyDie(offer))
    prospect = outlook.with_dice(run, (*run.shapes, shape))
    return DiceDieOffer(die_view(translator, die, shape), _deal(DICE[die].price, reason, prospect))


def _blessing(translator: Translator, run: Run, offer: int, blessing: BlessingId) -> DiceBlessingOffer:
    key, reason = f"dice_blessing.{blessing}", why_not(translator, run, moves.DiceBuyBlessing(offer))
    deal = DiceDeal(BLESSINGS[blessing].price, reason, odds_view(outlook.with_blessing(run, blessing)), None)
    return DiceBlessingOffer(blessing, translator.text(key), translator.text(f"{key}.about"), deal)


def _sale(translator: Translator, run: Run, slot: int) -> DiceDeal:
    reason = why_not(translator, run, moves.DiceSell(slot))
    rest = run.shapes[:slot] + run.shapes[slot + 1 :]
    return _deal(sale_price(run.dice[slot]), reason, None if reason else outlook.with_dice(run, rest))


def _upgrade(
    translator: Translator, run: Run, offer: int, upgrade: UpgradeId, carving: list[int | None]
) -> DiceUpgradeOffer:
    fittings, merits = [], {}
    for slot, die in enumerate(run.shapes):
        chosen = carving[slot] if slot < len(carving) and upgrade == "recarve" else None
        move = moves.DiceUpgrade(offer, slot, chosen if chosen in die.values else None)
        fitting, prospect = _fitting(translator, run, upgrade, move)
        fittings.append(fitting)
        if prospect:
            merits[slot] = (fitting.deal.why_not is None, prospect)
    best = max(merits, key=merits.__getitem__, default=None)
    key = f"dice_upgrade.{upgrade}"
    deal = fittings[best or 0].deal
    return DiceUpgradeOffer(
        upgrade, translator.text(key), translator.text(f"{key}.about"), deal, best, fittings
    )


def _fitting(
    translator: Translator, run: Run, upgrade: UpgradeId, move: moves.DiceUpgrade
) -> tuple[DiceFitting, outlook.Prospect | None]:
    dice, slot = run.shapes, move.slot
    old, price, reason = dice[slot], upgrade_price(run.dice[slot], upgrade), why_not(translator, run, move)
    possible = outcomes(old, upgrade, move.value)
    if not possible:
        return DiceFitting(_deal(price, reason, None), None, [], [], None), None
    prospect = outlook.with_dice(run, *((*dice[:slot], each, *dice[slot + 1 :]) for each in possible))
    deal = _deal(price, reason, prospect)
    changed = [index for each in possible for index in old.differences(each)]
    if upgrade != "recarve":
        return DiceFitting(
            deal, die_view(translator, run.dice[slot].id, possible[0]), changed, [], None
        ), prospect
    values = [(each, str(Face(old.kind, each))) for each in sorted(set(old.values), reverse=True)]
    value = max(old.values) if move.value is None else move.value
    return DiceFitting(deal, None, changed, values, value), prospect

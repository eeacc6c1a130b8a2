"""The cheat's shop: each ware with its price and what it would do for the next level."""

from fractions import Fraction

from fangcun.sidegames.dice.content.records import CALLS, DICE, UPGRADES, BlessingId, CallId, UpgradeId
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.appraisal import Place
from fangcun.sidegames.dice.rules.deals import results
from fangcun.sidegames.dice.rules.faces import Face, fresh
from fangcun.sidegames.dice.rules.outlook import Outlook
from fangcun.sidegames.dice.rules.prices import price
from fangcun.sidegames.dice.rules.state import MOST_CHARMS, MOST_DICE, Run
from fangcun.sidegames.dice.rules.upgrades import CHOOSES_NUMBER, outcomes
from fangcun.sidegames.dice.views.effects import DiceCharm, about, bonus, charm_view
from fangcun.sidegames.dice.views.pieces import DiceDie, DiceOdds, die_view, odds_view, why_not
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View


class ShopParams(Params):
    """Odds are worked out only for what the player has opened, which keeps the view quick."""

    bench: int | None = None
    """The upgrade that is being compared across the dice."""
    carving: list[int | None] = []
    """For each die owned, the number that the upgrade is previewed with."""
    selling: int | str | None = None
    """The slot of the die, or the id of the charm, that is being inspected."""


class DiceDeal(View):
    price: int
    why_not: str | None
    odds: DiceOdds | None = None
    average: str | None = None


class DiceDieOffer(View):
    die: DiceDie
    deal: DiceDeal


class DiceCharmOffer(View):
    charm: DiceCharm
    deal: DiceDeal
    instead_of: str | None
    """With every slot taken, the odds are for selling the charm that is missed least, which this names."""


class DiceOffer(View):
    """A blessing or a manual."""

    id: BlessingId | CallId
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
    """The numbers that the player may name."""
    value: int | None


class DiceUpgradeOffer(View):
    id: UpgradeId
    name: str
    about: str
    deal: DiceDeal
    """The deal for the die in play that gains most, among those that the player can pay for if any."""
    best: int | None
    fittings: list[DiceFitting]
    """One for each die, while this upgrade is on the bench."""


class DiceShopView(View):
    charms: list[DiceCharmOffer | None]
    manuals: list[DiceOffer | None]
    dice: list[DiceDieOffer | None]
    upgrades: list[DiceUpgradeOffer | None]
    blessings: list[DiceOffer | None]
    reroll: DiceDeal
    sales: list[DiceDeal]
    charm_sales: list[DiceDeal]


class ShopWindow:
    def __init__(self, translator: Translator, odds: Outlook, params: ShopParams) -> None:
        self.translator, self.odds, self.run, self.params = translator, odds, odds.run, params
        self.places = {slot: Place(odds.hand, at, odds.scores()) for at, slot in enumerate(odds.slots)}

    def view(self) -> DiceShopView:
        run, shop = self.run, self.run.shop
        sold = [*enumerate(map(moves.DiceSell, range(len(run.dice))))]
        return DiceShopView(
            [self._charm(at, each) if each else None for at, each in enumerate(shop.charms)],
            [self._manual(at, each) if each else None for at, each in enumerate(shop.manuals)],
            [self._die(at, each) if each else None for at, each in enumerate(shop.dice)],
            [self._upgrade(at, each) if each else None for at, each in enumerate(shop.upgrades)],
            [self._blessing(at, each) if each else None for at, each in enumerate(shop.blessings)],
            self._deal(moves.DiceReroll(), []),
            [self._sale(slot, move) for slot, move in sold],
            [self._sale(charm, moves.DiceSellCharm(charm)) for charm in run.charms],
        )

    def _deal(self, move: moves.Deal | moves.DiceReroll, after: list[Run]) -> DiceDeal:
        """`after` holds the equally likely results. Without any, the deal shows no odds."""
        deal = DiceDeal(abs(price(self.run, move)), why_not(self.translator, self.run, move))
        if prospects := [Outlook(each).prospect() for each in after]:
            deal.odds = odds_view(sum((each.chance for each in prospects), Fraction(0)) / len(after))
            deal.average = f"{float(sum(each.average for each in prospects) / len(after)):.1f}"
        return deal

    def _sale(self, sold: int | str, move: moves.Deal) -> DiceDeal:
        shown = self.params.selling == sold and not why_not(self.translator, self.run, move)
        return self._deal(move, results(self.run, move) if shown else [])

    def _die(self, offer: int, die: str) -> DiceDieOffer:
        move = moves.DiceBuyDie(offer)
        after = results(self.run, move) if len(self.run.dice) < MOST_DICE else []
        return DiceDieOffer(die_view(self.translator, die, fresh(DICE[die])), self._deal(move, after))

    def _charm(self, offer: int, charm: str) -> DiceCharmOffer:
        move, run, instead = moves.DiceBuyCharm(offer), self.run, None
        if len(run.charms) >= MOST_CHARMS:
            without = {each: results(run, moves.DiceSellCharm(each))[0] for each in run.charms}
            sold = max(without, key=lambda each: Outlook(without[each], self.odds.slots).average())
            run, instead = without[sold], self.translator.text(f"dice_charm.{sold}")
        return DiceCharmOffer(
            charm_view(self.translator, charm, run), self._deal(move, results(run, move)), instead
        )

    def _manual(self, offer: int, call: CallId) -> DiceOffer:
        text, move, row = self.translator.text, moves.DiceBuyManual(offer), CALLS[call]
        name, gain = text(f"dice_call.{call}"), bonus(self.translator, row.manual_points, row.manual_mult)
        described = text("dice.shop.manual_about", call=name, bonus=gain)
        return DiceOffer(call, name, described, self._deal(move, results(self.run, move)))

    def _blessing(self, offer: int, blessing: BlessingId) -> DiceOffer:
        text, key = self.translator.text, f"dice_blessing.{blessing}"
        deal = self._deal(moves.DiceBuyBlessing(offer), [])
        deal.odds = odds_view(self.odds.with_blessing(blessing))
        return DiceOffer(blessing, text(key), text(f"{key}.about"), deal)

    def _upgrade(self, offer: int, upgrade: UpgradeId) -> DiceUpgradeOffer:
        run = self.run
        advice = {
            slot: max(options, key=lambda each: each[0])
            for slot, place in self.places.items()
            if (options := list(place.upgraded(run.dice[slot].shape, upgrade)))
        }
        values = {slot: value for slot, (_, value) in advice.items()}
        best = max(
            advice,
            key=lambda slot: (price(run, moves.DiceUpgrade(offer, slot)) <= run.chips, advice[slot][0]),
            default=None,
        )
        move = moves.DiceUpgrade(offer, best or 0, values.get(best or 0))
        slots = range(len(run.dice) if self.params.bench == offer else 0)
        return DiceUpgradeOffer(
            upgrade,
            self.translator.text(f"dice_upgrade.{upgrade}"),
            about(self.translator, "dice_upgrade", UPGRADES[upgrade]),
            self._deal(move, results(run, move)),
            best,
            [self._fitting(upgrade, offer, slot, values.get(slot)) for slot in slots],
        )

    def _fitting(self, upgrade: UpgradeId, offer: int, slot: int, advised: int | None) -> DiceFitting:
        old, carving = self.run.dice[slot].shape, self.params.carving
        numbers = sorted(set(old.values), reverse=True) if upgrade in CHOOSES_NUMBER else []
        numbers = [each for each in numbers if outcomes(old, upgrade, each)]
        value = next(
            (each for each in (*carving[slot : slot + 1], advised, *numbers) if each in numbers), None
        )
        move = moves.DiceUpgrade(offer, slot, value)
        after = results(self.run, move)
        shapes = [each.dice[slot].shape for each in after]
        certain = shapes and upgrade != "recarve"
        return DiceFitting(
            self._deal(move, after),
            die_view(self.translator, self.run.dice[slot].id, shapes[0]) if certain else None,
            [index for each in shapes for index in old.differences(each)],
            [(each, str(Face(old.kind, each))) for each in numbers],
            value,
        )

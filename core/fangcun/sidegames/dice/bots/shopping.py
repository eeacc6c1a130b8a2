"""How the sensible bot shops: it buys what adds most to its run's worth per chip, within its build."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from fangcun.sidegames.dice.bots.builds import Build
from fangcun.sidegames.dice.bots.worth import Squares, knacks, squares
from fangcun.sidegames.dice.content.records import CHARMS, DICE
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.appraisal import Place
from fangcun.sidegames.dice.rules.bends import rival_of
from fangcun.sidegames.dice.rules.faces import HAND_SIZE, Shape, fresh
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.levels import LAST_LEVEL
from fangcun.sidegames.dice.rules.odds import full_hands
from fangcun.sidegames.dice.rules.prices import price
from fangcun.sidegames.dice.rules.state import MOST_CHARMS, MOST_DICE, Run

_LEAST_GAIN = 0.017
"""The least share that a purchase must add to the worth, per chip. Below it the bot keeps its chips."""
_BLESSING_GAINS = {"rewind": 0.04, "borrow": 0.03, "pauper": 0.0, "greedy": 0.0}
_OILED_GAIN = 0.4
_OILED_LEAST = 0.05
"""An oiled face is worth this, and that share of what always showing the face would gain."""
_RIVAL_CHARM_GAIN = 0.35
"""The share of a bonus against rivals that counts, since they hold the hardest levels."""
_BEST_REFUND = 3
_SPENDING_MONEY = 6
"""It rerolls only if this much would be left."""

Bargain = tuple[float, list[moves.Deal]]
"""A gain per chip, and the moves that bring it."""


def favourite(dice: tuple[Shape, ...], build: Build, values: Squares) -> tuple[int, ...]:
    """The hand with the most of the wanted dice, and then the most worth."""

    def merit(slots: tuple[int, ...]) -> tuple[int, float]:
        hand = tuple(dice[slot] for slot in slots)
        return len({die.kind for die in hand}.intersection(build.wants)), values.mean(hand)

    return max(full_hands(dice), key=merit)


def in_the_shop(run: Run, build: Build) -> list[moves.Move]:
    last_shop = run.level.number >= LAST_LEVEL
    if run.chips:
        least = 0 if last_shop else _LEAST_GAIN
        bargains = [each for each in _Shopper(run, build).bargains() if each[0] > least]
        if bargains:
            return _basket(run, [steps for _, steps in sorted(bargains, key=lambda each: -each[0])])
    reroll = moves.DiceReroll()
    if not objection(run, reroll) and run.chips - price(run, reroll) >= (3 if last_shop else _SPENDING_MONEY):
        return [reroll]
    return [moves.DiceLeaveShop()]


def _basket(run: Run, bargains: list[list[moves.Deal]]) -> list[moves.Move]:
    """The best bargain, and those next to it that it leaves affordable and much as they were."""
    basket: list[moves.Move] = []
    chips, touched = run.chips, set[object]()
    for steps in bargains:
        last = steps[-1]
        if len(steps) > 1 or isinstance(last, moves.DiceBuyDie):  # these change slots and prices
            return basket or [*steps]
        touches: set[object] = {type(last)}
        if isinstance(last, moves.DiceUpgrade):
            touches = {("offer", last.offer), ("slot", last.slot)}
        if touched.isdisjoint(touches) and price(run, last) <= chips:
            basket.append(last)
            chips -= price(run, last)
            touched |= touches
    return basket


class _Shopper:
    def __init__(self, run: Run, build: Build) -> None:
        self.run, self.build, self.dice = run, build, run.shapes
        # It shops for a rival's rule in the last shop, when nothing else is left to plan for.
        self.for_rival = run.level.number >= LAST_LEVEL and rival_of(run) is not None
        self.values = squares(run, build, rival=self.for_rival)
        self.slots = favourite(self.dice, build, self.values)
        self.hand = tuple(self.dice[slot] for slot in self.slots)
        self.mean = self.values.mean(self.hand)
        self.places = [Place(self.hand, at, self.values) for at in range(len(self.hand))]

    def bargains(self) -> Iterator[Bargain]:
        yield from self._dice()
        yield from self._charms()
        yield from self._manuals()
        yield from self._upgrades()
        for offer, blessing in enumerate(self.run.shop.blessings):
            move = moves.DiceBuyBlessing(offer)
            if blessing and self.run.level.number > 2 and not objection(self.run, move):
                yield _BLESSING_GAINS[blessing] / price(self.run, move), [move]

    def _gain(self, mean: float) -> float:
        return math.log(max(mean, 1e-9) / max(self.mean, 1e-9)) / 2

    def _worth(self, run: Run) -> float:
        total = self._gain(squares(run, self.build, rival=self.for_rival).mean(self.hand))
        for charm in map(CHARMS.__getitem__, run.charms):
            if charm.per == "rival" and not self.for_rival:
                total += (charm.times / 100 - 1) * _RIVAL_CHARM_GAIN
        return total + knacks(run, self.build)

    def _dice(self) -> Iterator[Bargain]:
        run, build = self.run, self.build
        for offer, ware in enumerate(run.shop.dice):
            move = moves.DiceBuyDie(offer)
            if not ware or DICE[ware].kind in build.shuns or (cost := price(run, move)) > run.chips:
                continue
            die, steps = fresh(DICE[ware]), list[moves.Deal]([move])
            if die.kind in build.wants and all(each.kind != die.kind for each in self.dice):
                gain = 1.0
            elif len(self.hand) < HAND_SIZE:
                gain = self._gain(self.values.mean((*self.hand, die))) + 0.3
            else:
                free = [at for at, each in enumerate(self.hand) if each.kind not in build.wants]
                numbers = die.kind == "number" or sum(each.kind == "number" for each in self.hand) > 1
                gain = max(0, *(self._gain(self.places[at].mean(die)) * numbers for at in free))
                if len(run.dice) < MOST_DICE and die.kind == "number":
                    gain += knacks(replace(run, dice=[*run.dice, run.dice[0]]), build) - knacks(run, build)
            if len(run.dice) >= MOST_DICE:
                spare = min(set(range(MOST_DICE)) - set(self.slots), key=lambda slot: run.dice[slot].spent)
                steps.insert(0, moves.DiceSell(spare))
            yield gain / cost, steps

    def _charms(self) -> Iterator[Bargain]:
        run, kept = self.run, self.run.charms
        offers = [(moves.DiceBuyCharm(offer), charm) for offer, charm in enumerate(run.shop.charms) if charm]
        most = run.chips + (_BEST_REFUND if len(kept) >= MOST_CHARMS else 0)
        if all(price(run, move) > most for move, _ in offers):
            return
        sales: list[moves.Deal] = []
        now, refund = self._worth(run), 0
        if len(kept) >= MOST_CHARMS:
            weakest = max(kept, key=lambda sold: self._worth(replace(run, charms=_without(kept, sold))))
            sale = moves.DiceSellCharm(weakest)
            sales, refund, kept = [sale], -price(run, sale), _without(kept, weakest)
        for move, charm in offers:
            cost = price(replace(run, charms=kept), move) - refund
            if cost <= run.chips:
                yield (self._worth(replace(run, charms=[*kept, charm])) - now) / max(2, cost), [*sales, move]

    def _manuals(self) -> Iterator[Bargain]:
        run = self.run
        for offer, call in enumerate(run.shop.manuals):
            move = moves.DiceBuyManual(offer)
            if call and call in (self.build.aims or [call]) and (cost := price(run, move)) <= run.chips:
                read = replace(run, manuals={**run.manuals, call: run.manuals.get(call, 0) + 1})
                values = squares(read, self.build, rival=self.for_rival)
                yield self._gain(values.mean(self.hand)) / cost, [move]

    def _upgrades(self) -> Iterator[Bargain]:
        run = self.run
        for offer, upgrade in enumerate(run.shop.upgrades):
            for slot, die, place in zip(self.slots, self.hand, self.places, strict=True) if upgrade else ():
                assert upgrade
                if (cost := price(run, moves.DiceUpgrade(offer, slot))) > run.chips:
                    continue
                if upgrade == "oiled":
                    yield from self._oil(moves.DiceUpgrade(offer, slot), die, place, cost)
                    continue
                for mean, value in place.upgraded(die, upgrade):
                    yield self._gain(mean) / cost, [moves.DiceUpgrade(offer, slot, value)]

    def _oil(self, move: moves.DiceUpgrade, die: Shape, place: Place, cost: int) -> Iterator[Bargain]:
        """Oil makes the best face free to reach, in the share of throws that are worth a nudge."""
        bare = [die.face(at) for at, mark in enumerate(die.marks) if not mark]
        if self.build.nudges and die.kind == "number" and bare and "oiled" not in die.marks:
            best = max(bare, key=place.__getitem__)
            gain = self._gain(place[best]) * _OILED_GAIN + _OILED_LEAST
            yield gain / cost, [replace(move, value=best.value)]


def _without(charms: list[str], sold: str) -> list[str]:
    return [charm for charm in charms if charm != sold]

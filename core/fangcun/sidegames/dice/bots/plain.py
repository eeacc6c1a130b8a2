"""The plain bot buys the best average gain per chip, and takes every throw as it falls."""

from collections.abc import Iterator

from fangcun.sidegames.dice.content.records import DICE
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.appraisal import Place
from fangcun.sidegames.dice.rules.conditions import of_throw
from fangcun.sidegames.dice.rules.deals import results
from fangcun.sidegames.dice.rules.faces import HAND_SIZE, Hand, fresh
from fangcun.sidegames.dice.rules.house import house_of
from fangcun.sidegames.dice.rules.legal_moves import objection
from fangcun.sidegames.dice.rules.levels import throws_allowed
from fangcun.sidegames.dice.rules.odds import landings
from fangcun.sidegames.dice.rules.outlook import opening_hand
from fangcun.sidegames.dice.rules.prices import price
from fangcun.sidegames.dice.rules.scoring import scorer
from fangcun.sidegames.dice.rules.state import Run

_ROUNDING = 1e-9


def next_move(run: Run) -> moves.Move:
    if run.phase == "level":
        return moves.DiceScore() if run.level.throw else moves.DiceThrow()
    offers = [(gain / price(run, move), move) for gain, move in _gains(run) if gain > _ROUNDING]
    return max(offers, key=lambda each: each[0])[1] if offers else moves.DiceLeaveShop()


def _average(run: Run, hand: Hand) -> float:
    """Over all the throws of the next level, as the shop prints it."""
    house, throws = house_of(run), throws_allowed(run)
    occasions = [of_throw(index) & house.heeded() for index in range(throws)]
    means = {occasion: landings(hand).mean(scorer(house, occasion)) for occasion in set(occasions)}
    return sum(means[occasion] for occasion in occasions) / throws


def _gains(run: Run) -> Iterator[tuple[float, moves.Deal]]:
    shop, slots, scores = run.shop, opening_hand(run), scorer(house_of(run), 0)
    hand = tuple(run.dice[slot].shape for slot in slots)
    now, places = landings(hand).mean(scores), [Place(hand, at, scores) for at in range(len(hand))]
    for offer, ware in enumerate(shop.dice):
        if ware and not objection(run, purchase := moves.DiceBuyDie(offer)):
            die = fresh(DICE[ware])
            if len(hand) < HAND_SIZE:
                yield landings((*hand, die)).mean(scores) - now, purchase
            else:
                yield max(place.mean(die) for place in places) - now, purchase
    deals: list[moves.Deal] = [*map(moves.DiceBuyCharm, range(len(shop.charms)))]
    deals += map(moves.DiceBuyManual, range(len(shop.manuals)))
    for deal in deals:
        if not objection(run, deal):
            yield _average(results(run, deal)[0], hand) - _average(run, hand), deal
    for offer, upgrade in enumerate(shop.upgrades):
        for slot, die, place in zip(slots, hand, places, strict=True):
            if upgrade and price(run, moves.DiceUpgrade(offer, slot)) <= run.chips:
                for mean, value in place.upgraded(die, upgrade):
                    yield mean - now, moves.DiceUpgrade(offer, slot, value)

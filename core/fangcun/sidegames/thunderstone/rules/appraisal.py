"""Estimates what each card is worth to a deck, by trying it in sampled hands. No rule depends on it."""

import functools
import random
from collections.abc import Sequence

from fangcun.sidegames.thunderstone.rules.arming import loadouts
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.table import HAND_SIZE

_SAMPLES = 24
_DARKNESS_COST = (3.0, 1.3, 0.4, 0.0)
"""The attack that a hand is expected to lose to darkness, indexed by how much light it has."""
_USEFUL_GOLD = 8

_Weapons = tuple[tuple[int, float], ...]


@functools.lru_cache(maxsize=8192)
def _armed(strengths: tuple[int, ...], weapons: _Weapons, food: tuple[int, ...]) -> float:
    ways = loadouts(tuple(sorted(strengths)), tuple(weight for weight, _ in weapons), food)
    return max(sum(weapons[grip.weapon][1] for grip in way) for way in ways)


def punch(card: Card, boss: Card) -> float:
    """A card's attack, weighted mostly by how well it works against this boss."""
    physical = card.attack + card.reach / 2
    magic = card.magic + card.slayer * 0.6
    return physical * (0.65 if boss.armoured else 1) + magic * (0.65 if boss.warded else 1) - card.hinder


class _Hand:
    """A sampled hand with its totals worked out once, so that trying one more card in it is cheap."""

    def __init__(self, cards: Sequence[Card], punches: dict[str, float]) -> None:
        self.strengths = tuple(sorted(card.strength for card in cards if card.type == "hero"))
        self.weapons = tuple(sorted((c.weight, punches[c.id]) for c in cards if c.type == "weapon"))
        self.food = tuple(card.feed for card in cards if card.feed)
        self.attack = sum(punches[card.id] for card in cards if card.type != "weapon")
        self.rally = sum(card.rally for card in cards)
        self.light = sum(card.light for card in cards)
        self.gold = sum(card.gold for card in cards)

    def value_with(self, card: Card, attack: float, gold_worth: float) -> float:
        strengths, weapons, food = self.strengths, self.weapons, self.food
        if card.type == "hero":
            strengths += (card.strength,)
        elif card.type == "weapon":
            weapons, attack = (*weapons, (card.weight, attack)), 0
        elif card.feed:
            food += (card.feed,)
        if strengths:
            attack += self.attack + (self.rally + card.rally) * len(strengths)
            attack += _armed(strengths, weapons, food) if weapons else 0
        else:
            attack = 0
        light, gold = self.light + card.light, self.gold + card.gold
        attack -= _DARKNESS_COST[light if light < 3 else 3]
        # One great hand kills the boss and two fair ones do not, so attack counts for more as it grows.
        value = attack + attack * attack / 16 if attack > 0 else attack
        return value + gold_worth * (gold if gold < _USEFUL_GOLD else _USEFUL_GOLD)


class Appraisal:
    """Values a change to the deck by how much it changes the value of an average hand."""

    def __init__(self, owned: Sequence[Card], boss: Card, turns_left: int) -> None:
        draws = random.Random(len(owned))
        self._boss, self._size = boss, max(HAND_SIZE, len(owned))
        self._gold_worth = 0.04 * turns_left
        self._learning_worth = 0.15 * turns_left
        punches = {card.id: punch(card, boss) for card in owned}
        others = min(HAND_SIZE - 1, len(owned))
        self._hands = [_Hand(draws.sample(owned, others), punches) for _ in range(_SAMPLES)]
        self._added: dict[str, float] = {}
        self._blank = self._mean(Card("", "item"))
        self._average = sum(self._adds(card) for card in owned) / max(1, len(owned))

    def of_adding(self, card: Card) -> float:
        return (self._worth(card) - self._average) * HAND_SIZE / (self._size + 1)

    def of_removing(self, card: Card) -> float:
        return (self._average - self._worth(card)) * HAND_SIZE / self._size

    def of_replacing(self, old: Card, new: Card) -> float:
        return (self._worth(new) - self._worth(old)) * HAND_SIZE / self._size

    def _mean(self, card: Card) -> float:
        attack, gold_worth = punch(card, self._boss), self._gold_worth
        return sum([hand.value_with(card, attack, gold_worth) for hand in self._hands]) / _SAMPLES

    def _adds(self, card: Card) -> float:
        if card.id not in self._added:
            self._added[card.id] = self._mean(card) - self._blank + card.learn * self._learning_worth
        return self._added[card.id]

    def _worth(self, card: Card) -> float:
        return self._adds(card) + card.draw * self._average

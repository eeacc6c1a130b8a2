"""Estimates what each card is worth to a deck, by trying it in sampled hands. No rule depends on it.

The hands are kept as columns, one figure for each hand, so that trying a card in them all takes a few steps.
"""

import bisect
import functools
import random
from collections.abc import Sequence
from operator import add, itemgetter
from typing import NamedTuple

from fangcun.sidegames.thunderstone.content.storybook import DungeonRule
from fangcun.sidegames.thunderstone.rules.arming import loadouts
from fangcun.sidegames.thunderstone.rules.battle import PER_SPARE_LIGHT
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.setting import GOLD_PER_BRIBE
from fangcun.sidegames.thunderstone.rules.table import HAND_SIZE

_SAMPLES = 24
_DARKNESS_COST = (3.0, 1.3, 0.4, 0.0)
"""The attack that a hand is expected to lose to darkness, indexed by how much light it has."""
_USEFUL_GOLD = 8
_HALVED = 0.65
"""What attack of the kind that the boss halves is worth, since other monsters take it in full."""
_PIERCE_WORTH = 4
_BLANK = Card("", "item")

_Weapons = tuple[tuple[int, float], ...]
_Column = Sequence[float]


class _Figures(NamedTuple):
    """A card as the appraisal sees it. Each of the four bonuses is paid for each of the count after it."""

    attack: float
    """A weapon that needs carrying has none here."""
    duel: float
    gold: int
    rally: float
    heroes: int
    boast: float
    trophies: int
    chant: float
    spells: int
    glow: float
    light: int


_HEROES, _LIGHT, _GOLD, _DUEL = map(_Figures._fields.index, ("heroes", "light", "gold", "duel"))
_BONUSES = tuple(map(_Figures._fields.index, ("rally", "boast", "chant", "glow")))


def _weights(card: Card, boss: Card, rule: DungeonRule | None) -> tuple[float, float]:
    """What a point of this card's physical attack, and of its magic, is worth."""
    times = (
        1 + (card.type == "hero" and rule == "single_combat") - (card.type == "weapon" and boss.disarming) / 2
    )
    magic = times * (2 if rule == "echo" else 1)
    return times * (_HALVED if boss.armoured else 1), magic * (_HALVED if boss.warded else 1)


@functools.lru_cache(maxsize=1024)
def punch(card: Card, boss: Card, rule: DungeonRule | None) -> float:
    """A card's own attack, weighted mostly by how well it works against this boss."""
    physical, magic = _weights(card, boss, rule)
    hit = card.attack + (card.reach + card.ambush) / 2 + card.duel * (rule == "single_combat")
    total = hit * physical + (card.magic + card.slayer * 0.6) * magic - card.hinder
    total += card.feed * (rule == "feast") + _PIERCE_WORTH * (card.pierce and (boss.armoured or boss.warded))
    total += card.gold / GOLD_PER_BRIBE * ((rule == "bribes") - boss.greedy * _HALVED)
    return total + card.light * boss.shy * PER_SPARE_LIGHT / 4


@functools.lru_cache(maxsize=1024)
def _figures(card: Card, boss: Card, rule: DungeonRule | None) -> _Figures:
    physical, magic = _weights(card, boss, rule)
    alone = rule == "single_combat"
    apart = (card.type == "weapon" and rule != "flying_swords") or (card.type == "hero" and alone)
    return _Figures(
        attack=0 if apart else punch(card, boss, rule) + card.rally * alone,
        duel=0 if alone else card.duel * physical,
        gold=card.gold,
        rally=0 if alone else card.rally * physical,
        heroes=card.type == "hero",
        boast=card.boast * physical,
        trophies=card.type == "monster",
        chant=card.chant * magic,
        spells=card.type == "spell",
        glow=card.glow * magic,
        light=card.light,
    )


@functools.lru_cache(maxsize=2**15)
def _armed(strengths: tuple[int, ...], weapons: _Weapons, food: tuple[int, ...]) -> float:
    """The most attack that these heroes can carry.

    The best weapon goes to the weakest hero who can lift it, and so on. Only food can do better than that.
    """
    free, total, too_heavy = sorted(strengths), 0.0, False
    for weight, blow in sorted(weapons, key=itemgetter(1), reverse=True):
        if (bearer := bisect.bisect_left(free, weight)) < len(free):
            del free[bearer]
            total += blow
        elif free:
            too_heavy = True
    if not (food and too_heavy):
        return total
    weapons = tuple(sorted(weapons))
    ways = loadouts(tuple(sorted(strengths)), tuple([weight for weight, _ in weapons]), tuple(sorted(food)))
    return max([sum([weapons[grip.weapon][1] for grip in way]) for way in ways])


@functools.cache
def _places(size: int) -> list[list[int]]:
    """The sampled hands of a deck of this size, one card short. Each card is in about as many of them."""
    draws, others, places = random.Random(size), min(HAND_SIZE - 1, size), list[list[int]]()
    while len(places) < _SAMPLES:
        order = draws.sample(range(size), size)
        starts = range(0, size - others + 1, others or 1)
        places += [sorted(order[start : start + others]) for start in starts]
    return places[:_SAMPLES]


class Appraisal:
    """Values a change to the deck by how much it changes the value of an average hand."""

    def __init__(self, owned: Sequence[Card], boss: Card, turns_left: int, rule: DungeonRule | None) -> None:
        self._boss, self._rule, self._size = boss, rule, max(HAND_SIZE, len(owned))
        self._turns_left = turns_left
        places = _places(len(owned))
        each, nothing = [_figures(card, boss, rule) for card in owned], _figures(_BLANK, boss, rule)
        totals = [map(sum, zip(nothing, *[each[at] for at in hand], strict=False)) for hand in places]
        self._columns: list[Sequence[float]] = list(zip(*totals, strict=True))
        attack = self._columns[0]
        self._bonuses = [bonus for bonus in _BONUSES if any(self._columns[bonus])]
        for bonus in self._bonuses:
            paid = zip(attack, self._columns[bonus], self._columns[bonus + 1], strict=True)
            attack = [total + amount * count for total, amount, count in paid]
        self._attack = attack
        self._arms = [self._arms_of([owned[at] for at in hand]) for hand in places]
        self._carried: dict[object, _Column] = {}
        self._dark: dict[int, _Column] = {}
        self._spendable: dict[int, float] = {}
        self._added: dict[str, float] = {}
        self._blank = self._mean(_BLANK)
        self._average = sum([self._adds(card) for card in owned]) / max(1, len(owned))

    def of_adding(self, card: Card) -> float:
        return (self._worth(card) - self._average) * HAND_SIZE / (self._size + 1)

    def of_removing(self, card: Card) -> float:
        return (self._average - self._worth(card)) * HAND_SIZE / self._size

    def of_replacing(self, old: Card, new: Card) -> float:
        return (self._worth(new) - self._worth(old)) * HAND_SIZE / self._size

    def _arms_of(self, hand: list[Card]) -> tuple[tuple[int, ...], _Weapons, tuple[int, ...], float]:
        """A hand's strengths, weapons and food, and in single combat the attack of its best hero."""
        strengths, weapons, food, best = [], [], [], 0.0
        for card in hand:
            if card.type == "hero":
                if self._rule != "single_combat":
                    strengths.append(card.strength)
                elif (blow := punch(card, self._boss, self._rule)) >= best:
                    strengths, best = [card.strength], blow
            elif card.type == "weapon" and self._rule != "flying_swords":
                weapons.append((card.weight, punch(card, self._boss, self._rule)))
            if card.feed:
                food.append(card.feed)
        return tuple(sorted(strengths)), tuple(weapons), tuple(food), best

    def _attack_with(self, card: Card) -> _Column:
        """Each hand's attack with its weapons, once this card is there to carry, be carried or feed."""
        is_hero, is_weapon = card.type == "hero", card.type == "weapon" and self._rule != "flying_swords"
        alone = is_hero and self._rule == "single_combat"
        blow = punch(card, self._boss, self._rule) if is_weapon or alone else 0
        strength, weapon = (card.strength,) * is_hero, ((card.weight, blow),) * is_weapon
        meal = (card.feed,) * bool(card.feed)
        key = strength, weapon, meal, blow
        if key not in self._carried:
            arms = self._arms
            if alone:
                arms = [(strength, w, f, blow) if blow > best else (s, w, f, best) for s, w, f, best in arms]
                strength = ()
            self._carried[key] = [
                attack + best + (_armed(s + strength, w + weapon, f + meal) if w or weapon else 0)
                for attack, (s, w, f, best) in zip(self._attack, arms, strict=True)
            ]
        return self._carried[key]

    def _mean(self, card: Card) -> float:
        own, columns, attack = _figures(card, self._boss, self._rule), self._columns, self._attack_with(card)
        flat = own.attack
        for bonus in _BONUSES:
            if not (own[bonus] or bonus in self._bonuses):
                continue
            amount, count = own[bonus], own[bonus + 1]
            flat += amount * count
            for times, column in ((amount, columns[bonus + 1]), (count, columns[bonus])):
                if times:
                    attack = list(map(add, attack, [times * figure for figure in column]))
        if own.duel or any(columns[_DUEL]):
            hands = zip(attack, columns[_DUEL], columns[_HEROES], strict=True)
            attack = [total + (duel + own.duel) * (heroes + own.heroes == 1) for total, duel, heroes in hands]
        value, led = 0.0, own.heroes
        for total, heroes, dark in zip(attack, columns[_HEROES], self._darkness(own.light), strict=True):
            total = total + flat - dark if heroes or led else -dark
            # One great hand kills the boss and two fair ones do not, so attack counts for more as it grows.
            value += total + total * total / 16 if total > 0 else total
        return (value + 0.04 * self._turns_left * self._gold(own.gold)) / _SAMPLES

    def _darkness(self, more: int) -> _Column:
        if more not in self._dark:
            lights = self._columns[_LIGHT]
            self._dark[more] = [_DARKNESS_COST[int(n) + more] if n + more < 3 else 0 for n in lights]
        return self._dark[more]

    def _gold(self, more: int) -> float:
        if more not in self._spendable:
            room = _USEFUL_GOLD - more
            self._spendable[more] = (
                sum([n if n < room else room for n in self._columns[_GOLD]]) + more * _SAMPLES
            )
        return self._spendable[more]

    def _adds(self, card: Card) -> float:
        if card.id not in self._added:
            in_time = (card.learn + card.plunder) * 0.15 * self._turns_left
            self._added[card.id] = self._mean(card) - self._blank + in_time
        return self._added[card.id]

    def _worth(self, card: Card) -> float:
        return self._adds(card) + card.draw * self._average

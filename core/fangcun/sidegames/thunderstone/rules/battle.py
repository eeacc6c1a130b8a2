"""Works out a battle: the best attack that a hand can make on one monster at one rank."""

from collections.abc import Sequence
from typing import NamedTuple

from fangcun.sidegames.thunderstone.rules.arming import Grip, loadouts
from fangcun.sidegames.thunderstone.rules.cards import Card

RANKS = 4
PER_MISSING_LIGHT = 2


class Battle(NamedTuple):
    physical: int
    magic: int
    attack_after_trait: int
    curse_penalty: int
    light: int
    darkness: int
    light_penalty: int
    final_attack: int
    win: bool
    grips: tuple[Grip, ...]
    """Who carries what, by position in the hand."""


def battle(hand: Sequence[Card], foe: Card, rank: int) -> Battle:
    heroes = [i for i, card in enumerate(hand) if card.type == "hero"]
    weapons = [i for i, card in enumerate(hand) if card.type == "weapon"]
    food = [i for i, card in enumerate(hand) if card.feed]
    ways = loadouts(
        tuple(hand[i].strength for i in heroes),
        tuple(hand[i].weight for i in weapons),
        tuple(hand[i].feed for i in food),
    )
    placed = (
        tuple(Grip(weapons[weapon], heroes[hero], tuple(food[i] for i in meal)) for weapon, hero, meal in way)
        for way in ways
    )
    return max((_total(hand, foe, rank, len(heroes), grips) for grips in placed), key=_final_attack)


def _final_attack(result: Battle) -> int:
    return result.final_attack


def _total(hand: Sequence[Card], foe: Card, rank: int, heroes: int, grips: tuple[Grip, ...]) -> Battle:
    carried = [grip.weapon for grip in grips]
    physical = magic = light = hindrance = 0
    for index, card in enumerate(hand):
        if (card.type == "weapon" and index not in carried) or (card.type == "spell" and not heroes):
            continue
        light += card.light
        hindrance += card.hinder
        if heroes:
            physical += card.attack + card.rally * heroes + (card.reach if rank > 1 else 0)
            magic += card.magic + (card.slayer if foe.type == "boss" else 0)
    attack = (physical // 2 if foe.armoured else physical) + (magic // 2 if foe.warded else magic)
    darkness = rank + foe.gloom
    penalty = PER_MISSING_LIGHT * max(0, darkness - light)
    final = attack - hindrance - penalty
    return Battle(
        physical, magic, attack, hindrance, light, darkness, penalty, final, final >= foe.health, grips
    )

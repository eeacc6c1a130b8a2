"""Works out a battle: the best attack that a hand can make on one monster at one rank."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fangcun.sidegames.thunderstone.rules.arming import Grip, loadouts
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.setting import (
    EAGER_ATTACK,
    GOLD_PER_BRIBE,
    PLAIN,
    PLAYFUL_GOLD,
    PROUD_ATTACK,
    Setting,
    relay_attack,
)

RANKS = 4
PER_MISSING_LIGHT = 2
PER_SPARE_LIGHT = 2
"""What light beyond the darkness is worth against a shy monster."""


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
    fighting: tuple[int, ...]
    """The positions of the cards that take part."""
    extras: tuple[tuple[str, int], ...]
    """What the monster's traits, the dungeon rule and the reader add to the final attack, by name."""


def gold_of(hand: Sequence[Card], setting: Setting) -> int:
    return sum([card.gold for card in hand]) + PLAYFUL_GOLD * (setting.perk == "playful")


def darkness_at(rank: int, setting: Setting) -> int:
    return RANKS + 1 - rank if setting.rule == "upside_down" else rank


def battle(hand: Sequence[Card], foe: Card, rank: int, setting: Setting = PLAIN) -> Battle:
    heroes = [i for i, card in enumerate(hand) if card.type == "hero"]
    parties = [[hero] for hero in heroes] if heroes and setting.rule == "single_combat" else [heroes]
    results = [
        _total(hand, foe, rank, setting, len(party), fighting, grips)
        for party in parties
        for fighting, grips in _line_ups(hand, party, foe, setting)
    ]
    return results[0] if len(results) == 1 else max(results, key=lambda result: result.final_attack)


def _line_ups(
    hand: Sequence[Card], party: list[int], foe: Card, setting: Setting
) -> Iterator[tuple[tuple[int, ...], tuple[Grip, ...]]]:
    """Each way to arm these heroes: the cards that then take part, and who carries what."""
    idle = ("hero", "weapon") if party else ("hero", "weapon", "spell")
    unarmed = (*party, *[i for i, card in enumerate(hand) if card.type not in idle])
    weapons = [i for i, card in enumerate(hand) if card.type == "weapon"]
    if foe.disarming or not (party and weapons):
        yield unarmed, ()
    elif setting.rule == "flying_swords":
        yield (*unarmed, *weapons), ()
    else:
        food = [i for i in unarmed if hand[i].feed]
        for way in loadouts(
            tuple([hand[i].strength for i in party]),
            tuple([hand[i].weight for i in weapons]),
            tuple([hand[i].feed for i in food]),
        ):
            grips = [Grip(weapons[w], party[hero], tuple([food[i] for i in meal])) for w, hero, meal in way]
            yield (*unarmed, *[grip.weapon for grip in grips]), tuple(grips)


def _total(
    hand: Sequence[Card],
    foe: Card,
    rank: int,
    setting: Setting,
    heroes: int,
    fighting: tuple[int, ...],
    grips: tuple[Grip, ...],
) -> Battle:
    cards = [hand[place] for place in fighting]
    light = hindrance = 0
    pierces = False
    for card in cards:
        light += card.light
        hindrance += card.hinder
        pierces |= card.pierce
    darkness = darkness_at(rank, setting) + foe.gloom
    physical, magic = _attacks(cards, foe, rank, setting, heroes, light) if heroes else (0, 0)
    cast = magic // 2 if foe.warded and not pierces else magic
    attack = cast + (physical // 2 if foe.armoured and not pierces else physical)
    extras = _extras(hand, foe, rank, setting, cast, light - darkness) if heroes else ()
    penalty = PER_MISSING_LIGHT * (darkness - light) if light < darkness else 0
    final = attack - hindrance - penalty
    for _, amount in extras:
        final += amount
    win = final >= foe.health
    return Battle(
        physical, magic, attack, hindrance, light, darkness, penalty, final, win, grips, fighting, extras
    )


def _attacks(
    cards: list[Card], foe: Card, rank: int, setting: Setting, heroes: int, light: int
) -> tuple[int, int]:
    """The physical and the magic attack of the cards that take part."""
    alone = setting.rule == "single_combat"
    is_boss, physical, magic = foe.type == "boss", 0, 0
    for card in cards:
        hit = card.attack + card.rally * heroes + (card.reach if rank > 1 else card.ambush)
        cast = card.magic + card.glow * light + (card.slayer if is_boss else 0)
        if heroes == 1:
            hit += card.duel
        if card.boast:
            hit += card.boast * sum(each.type == "monster" for each in cards)
        if card.chant:
            cast += card.chant * sum(each.type == "spell" for each in cards)
        if alone and card.type == "hero":
            hit, cast = 2 * hit, 2 * cast
        physical += hit
        magic += cast
    return physical, magic


def _extras(
    hand: Sequence[Card], foe: Card, rank: int, setting: Setting, magic: int, spare_light: int
) -> tuple[tuple[str, int], ...]:
    extras = []
    if foe.shy and spare_light > 0:
        extras.append(("shy", PER_SPARE_LIGHT * spare_light))
    if foe.greedy:
        extras.append(("greedy", -(gold_of(hand, setting) // GOLD_PER_BRIBE)))
    match setting.rule:
        case "feast":
            extras.append(("feast", sum([card.feed for card in hand])))
        case "bribes":
            extras.append(("bribes", gold_of(hand, setting) // GOLD_PER_BRIBE))
        case "echo":
            extras.append(("echo", magic))
        case "relay":
            extras.append(("relay", relay_attack(setting.streak)))
    if setting.perk == "eager" and rank == 1:
        extras.append(("reader", EAGER_ATTACK))
    elif setting.perk == "proud" and foe.type == "boss":
        extras.append(("reader", PROUD_ATTACK))
    return tuple(extras)

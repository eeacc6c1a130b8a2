"""Sets a game up from a set of cards and a seed."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from fangcun.kernel.chance import Chance
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.rules.battle import RANKS
from fangcun.sidegames.thunderstone.rules.card_set import HERO_TYPES, VILLAGE_CARDS, families
from fangcun.sidegames.thunderstone.rules.cards import (
    BASICS,
    MOST_POINTS,
    STARTERS,
    TIERS,
    Card,
    is_stocked,
    is_village,
)
from fangcun.sidegames.thunderstone.rules.state import Board, Delve, Difficulty, Piece, card_id
from fangcun.sidegames.thunderstone.rules.table import Table

BENEATH_BOSS = 10

T = TypeVar("T")


def deal(card_set: Sequence[Card], seed: int, difficulty: Difficulty, *, own_set: bool = False) -> Delve:
    """Set up a new game. The result does not depend on the order of the cards in the set."""
    chance, tuning = Chance(seed), DIFFICULTIES[difficulty]
    by_id = {card.id: card for card in sorted(card_set, key=lambda card: card.id)}
    cards = list(by_id.values())
    hero_types = _shuffled(chance, list(families(cards, "hero").values()))[:HERO_TYPES]
    village = _village(chance, cards)
    groups = list(families(cards, "monster").values())
    monsters = [
        card for tier in TIERS for card in chance.pick("setup", [g for g in groups if g[0].level == tier])
    ]
    boss = chance.pick("setup", [card for card in cards if card.type == "boss"])
    health = boss.health * tuning.boss_health_percent // 100
    boss = msgspec.structs.replace(boss, health=max(1, min(MOST_POINTS, health)))
    heroes = [card for levels in hero_types for card in sorted(levels, key=lambda card: card.level)]
    chosen = [*(by_id[basic] for basic in BASICS), *heroes, *village, *monsters, boss]

    board = Board({card.id: card.copies for card in chosen if is_stocked(card)}, xp=tuning.starting_xp)
    board.dungeon = _shuffled(chance, [piece for card in monsters for piece in pieces_of(card)])
    if tuning.above_boss is not None:  # a short game meets the weakest, and leaves the rest beneath the boss
        board.dungeon.sort(key=lambda piece: -by_id[card_id(piece)].level)
    beneath = BENEATH_BOSS if tuning.above_boss is None else len(board.dungeon) - tuning.above_boss
    board.dungeon.insert(max(0, beneath), pieces_of(boss)[0])
    board.hall = [board.dungeon.pop() for _ in range(RANKS)]
    board.deck = _shuffled(chance, [piece for name in STARTERS for piece in pieces_of(by_id[name])])
    delve = Delve(chosen, chance, difficulty, own_set, board)
    Table(delve).fill_hand()
    return delve


def pieces_of(card: Card) -> list[Piece]:
    return [f"{card.id}/{number + 1}" for number in range(card.copies)]


def _shuffled(chance: Chance, items: list[T]) -> list[T]:
    chance.shuffle("setup", items)
    return items


def _village(chance: Chance, cards: list[Card]) -> list[Card]:
    """Pick the village cards, including a light source and a weapon if the set has any."""
    pool = _shuffled(chance, [card for card in cards if is_village(card)])
    lights = [card for card in pool if card.light]
    weapons = [card for card in pool if card.type == "weapon"]
    chosen = list(dict.fromkeys([*lights[:1], *weapons[:1], *pool]))[:VILLAGE_CARDS]
    return sorted(chosen, key=lambda card: (("weapon", "item", "spell").index(card.type), card.cost, card.id))

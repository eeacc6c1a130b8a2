"""Sets a game up from a set of cards and a seed."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from fangcun.kernel.chance import Chance
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.content.storybook import Chapter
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
from fangcun.sidegames.thunderstone.rules.setting import GENTLE_XP
from fangcun.sidegames.thunderstone.rules.state import Board, Delve, Difficulty, Piece, Reader, card_id
from fangcun.sidegames.thunderstone.rules.storybook import cards_named
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.sheet import built_in

BENEATH_BOSS = 10
CHAPTER_STOCK = 3
"""A chapter's village has only so many of each card, so that no deck is made of its best one alone."""
_JOSTLE = 6
"""In a chapter, a monster may come before one that has fewer than this many points less health."""

T = TypeVar("T")


def deal(
    card_set: Sequence[Card],
    seed: int,
    difficulty: Difficulty,
    *,
    own_set: bool = False,
    reader: Reader | None = None,
) -> Delve:
    """Set up a free game. The result does not depend on the order of the cards in the set."""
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
    heroes = [card for levels in hero_types for card in sorted(levels, key=lambda card: card.level)]
    chosen = [*(by_id[basic] for basic in BASICS), *heroes, *village, *monsters]
    dungeon = _shuffled(chance, [piece for card in monsters for piece in pieces_of(card)])
    if tuning.above_boss is not None:  # a short game meets the weakest, and leaves the rest beneath the boss
        dungeon.sort(key=lambda piece: -by_id[card_id(piece)].level)
    beneath = BENEATH_BOSS if tuning.above_boss is None else len(dungeon) - tuning.above_boss
    dungeon.insert(max(0, beneath), pieces_of(boss)[0])
    cards = [*chosen, _toughened(boss, boss.health, difficulty)]
    return _laid_out(Delve(cards, chance, difficulty, own_set, Board({}, dungeon), reader=reader))


def deal_chapter(chapter: Chapter, seed: int, difficulty: Difficulty, reader: Reader | None = None) -> Delve:
    """Set up a chapter. Its cards are fixed, and above the boss the weaker monsters tend to come first."""
    chance, by_id = Chance(seed), {card.id: card for card in built_in()}
    monsters, boss = cards_named(chapter.monsters), boss_of(chapter, difficulty)
    stalls = sorted(cards_named(chapter.village), key=_stall)
    village = [msgspec.structs.replace(card, copies=CHAPTER_STOCK) for card in stalls]
    cards = [*(by_id[basic] for basic in BASICS), *cards_named(chapter.heroes), *village, *monsters, boss]
    pile = _shuffled(chance, [piece for card in monsters for piece in pieces_of(card)])
    above = sorted(
        pile[BENEATH_BOSS:], key=lambda piece: -by_id[card_id(piece)].health - chance.below("setup", _JOSTLE)
    )
    board = Board({}, [*pile[:BENEATH_BOSS], *pieces_of(boss), *above])
    return _laid_out(
        Delve(cards, chance, difficulty, False, board, chapter=chapter.id, rule=chapter.rule, reader=reader)
    )


def boss_of(chapter: Chapter, difficulty: Difficulty) -> Card:
    (boss,) = cards_named([chapter.boss])
    return _toughened(boss, chapter.boss_health, difficulty)


def _toughened(boss: Card, health: int, difficulty: Difficulty) -> Card:
    health = health * DIFFICULTIES[difficulty].boss_health_percent // 100
    return msgspec.structs.replace(boss, health=max(1, min(MOST_POINTS, health)))


def _laid_out(delve: Delve) -> Delve:
    """Given the cards and the dungeon, stock the village, fill the hall and draw the first hand."""
    table, board = Table(delve), delve.board
    board.stock = {card.id: card.copies for card in delve.cards if is_stocked(card)}
    board.xp = DIFFICULTIES[delve.difficulty].starting_xp + GENTLE_XP * (table.perk == "gentle")
    board.hall = [board.dungeon.pop() for _ in range(RANKS)]
    board.deck = _shuffled(delve.chance, [p for name in STARTERS for p in pieces_of(table.cards[name])])
    table.fill_hand(delve.turn)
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
    return sorted(chosen, key=_stall)


def _stall(card: Card) -> tuple[int, int, str]:
    """A card's place in the village's row."""
    return ("weapon", "item", "spell").index(card.type), card.cost, card.id

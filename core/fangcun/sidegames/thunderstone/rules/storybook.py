"""The player's way through the storybook: which chapters are open, and which cards they have won."""

from collections.abc import Collection
from datetime import date

from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS, NUMBERS
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.sheets.sheet import built_in


def is_open(chapter: str, won: Collection[str]) -> bool:
    return all(earlier in won for earlier in list(CHAPTERS)[: NUMBERS[chapter] - 1])


def cards_named(names: Collection[str]) -> list[Card]:
    """The built-in cards with these ids, and all those of these hero types and monster groups."""
    return [card for card in built_in() if card.id in names or card.family in names]


def free_cards(won: Collection[str] = ()) -> list[Card]:
    """The cards of the free game, for a player who has won these chapters."""
    locked = {name for chapter in CHAPTERS.values() if chapter.id not in won for name in chapter.prizes}
    return [card for card in built_in() if card.id not in locked and card.family not in locked]


def seed_of(day: date) -> int:
    """The seed of the day is the date written as a number."""
    return day.year * 10_000 + day.month * 100 + day.day

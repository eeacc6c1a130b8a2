"""The rules that a set of cards must keep for a game to be dealt from it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

from fangcun.kernel.messages import Argument, Message, Refused
from fangcun.sidegames.thunderstone.rules.cards import (
    BASICS,
    EFFECTS,
    FIELDS_OF,
    MILITIA,
    TIERS,
    TOP_LEVEL,
    TRAITS,
    Card,
    is_village,
)

MOST_CARDS = 2000
HERO_TYPES = 4
VILLAGE_CARDS = 8
GROUP_SIZES = range(5, 21)

T = TypeVar("T")

_ID = re.compile(r"\w[\w-]*")


class BadCard(Refused):
    """A flaw in one card. The sheet reader turns it into a row and a column of the file."""

    def __init__(self, card: Card, field: str, key: str, /, **args: Argument) -> None:
        self.card, self.cause = card, Message(key, args)
        self.column = "effects" if field in (*EFFECTS, *TRAITS) else field
        super().__init__("thunderstone.sheet.in_card", card=card.id, column=self.column, cause=self.cause)


def families(cards: Sequence[Card], card_type: str) -> dict[str, list[Card]]:
    """Hero types or monster groups, by name."""
    found: dict[str, list[Card]] = {}
    for card in cards:
        if card.type == card_type and card.id != MILITIA:
            found.setdefault(card.family, []).append(card)
    return found


def check_set(cards: Sequence[Card]) -> None:
    if len(cards) > MOST_CARDS:
        raise Refused("thunderstone.sheet.too_many", most=MOST_CARDS)
    for flaw in chain(flaws_of_cards(cards), flaws_of_the_whole(cards)):
        raise flaw


def flaws_of_cards(cards: Sequence[Card]) -> Iterator[Refused]:
    """The first flaw of each card that has any."""
    seen: set[str] = set()
    for card in cards:
        if card.id in seen:
            yield BadCard(card, "id", "thunderstone.flaw.twice", value=card.id)
        else:
            yield from _caught(_check_card, card)
        seen.add(card.id)


def flaws_of_the_whole(cards: Sequence[Card]) -> Iterator[Refused]:
    """The flaws of the set as a whole. Each card must already have passed `flaws_of_cards`."""
    ids = {card.id for card in cards}
    yield from (Refused("thunderstone.sheet.no_basic", id=basic) for basic in BASICS if basic not in ids)
    heroes, groups = families(cards, "hero"), families(cards, "monster")
    for levels in heroes.values():
        yield from _caught(_check_hero_type, levels)
    for group in groups.values():
        yield from _caught(_check_group, group)
    yield from _too_few("heroes", len(heroes), HERO_TYPES)
    yield from _too_few("village", sum(map(is_village, cards)), VILLAGE_CARDS)
    yield from _too_few("bosses", sum(card.type == "boss" for card in cards), 1)
    for tier in TIERS:
        if all(group[0].level != tier for group in groups.values()):
            yield Refused("thunderstone.sheet.no_tier", tier=tier)


def _caught(check: Callable[[T], None], subject: T) -> Iterator[BadCard]:
    try:
        check(subject)
    except BadCard as flaw:
        yield flaw


def _check_card(card: Card) -> None:
    if not _ID.fullmatch(card.id):
        raise BadCard(card, "id", "thunderstone.flaw.id")
    if BASICS.get(card.id, card.type) != card.type:
        raise BadCard(card, "type", "thunderstone.flaw.basic_type", id=card.id, type=BASICS[card.id])
    if card.type == "curse" and card.id not in BASICS:
        raise BadCard(card, "type", "thunderstone.flaw.one_curse")
    for field in card.__struct_fields__:
        if field not in FIELDS_OF[card.type] and getattr(card, field):
            raise BadCard(card, field, "thunderstone.flaw.not_for_type", field=field, type=card.type)
    if not (card.name_zh or card.name_en):
        raise BadCard(card, "name_en", "thunderstone.flaw.empty")
    _require_between(card, "copies", 1, 1 if card.type == "boss" else GROUP_SIZES[-1])
    if "health" in FIELDS_OF[card.type] and not card.health:
        raise BadCard(card, "health", "thunderstone.flaw.empty")
    if card.id == MILITIA:
        _require_between(card, "level", 0, 0)
    elif "family" in FIELDS_OF[card.type]:
        if not card.family:
            raise BadCard(card, "family", "thunderstone.flaw.empty")
        _require_between(card, "level", 1, TOP_LEVEL)


def _check_hero_type(levels: list[Card]) -> None:
    if sorted(card.level for card in levels) != list(range(1, TOP_LEVEL + 1)):
        raise BadCard(levels[-1], "level", "thunderstone.flaw.levels", family=levels[0].family)


def _check_group(group: list[Card]) -> None:
    first, size = group[0], sum(card.copies for card in group)
    for card in group:
        if card.level != first.level:
            raise BadCard(card, "level", "thunderstone.flaw.tiers", family=first.family)
    if size not in GROUP_SIZES:
        least, most = GROUP_SIZES[0], GROUP_SIZES[-1]
        raise BadCard(
            first, "copies", "thunderstone.flaw.group", family=first.family, size=size, least=least, most=most
        )


def _require_between(card: Card, field: str, least: int, most: int) -> None:
    if not least <= (value := getattr(card, field)) <= most:
        raise BadCard(card, field, "thunderstone.flaw.number", value=value, least=least, most=most)


def _too_few(what: str, found: int, least: int) -> Iterator[Refused]:
    if found < least:
        kind = Message(f"thunderstone.sheet.kind.{what}")
        yield Refused("thunderstone.sheet.too_few", kind=kind, least=least, found=found)

"""What a card is, and which of its fields mean something for each type."""

from typing import Annotated, Literal

import msgspec

CardType = Literal["hero", "weapon", "item", "spell", "curse", "monster", "boss"]

MOST_POINTS = 99
LONGEST_ID = 32
LONGEST_NAME = 40
LONGEST_TEXT = 200

Points = Annotated[int, msgspec.Meta(ge=0, le=MOST_POINTS)]
_Id = Annotated[str, msgspec.Meta(max_length=LONGEST_ID)]
_Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
_Text = Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    id: _Id
    type: CardType
    name_zh: _Name = ""
    name_en: _Name = ""
    family: _Id = ""
    """A hero's type, or a monster's group."""
    level: Points = 0
    """A hero's level, or a monster's tier."""
    copies: Points = 0
    cost: Points = 0
    gold: Points = 0
    vp: Points = 0
    attack: Points = 0
    magic: Points = 0
    light: Points = 0
    strength: Points = 0
    weight: Points = 0
    xp_cost: Points = 0
    """What a hero pays to leave this level."""
    health: Points = 0
    xp: Points = 0
    draw: Points = 0
    feed: Points = 0
    reach: Points = 0
    rally: Points = 0
    slayer: Points = 0
    learn: Points = 0
    hinder: Points = 0
    armoured: bool = False
    warded: bool = False
    gloom: bool = False
    cursing: bool = False
    spoils: bool = False
    picture: _Id = ""
    text_zh: _Text = ""
    text_en: _Text = ""
    ambush: Points = 0
    duel: Points = 0
    boast: Points = 0
    chant: Points = 0
    glow: Points = 0
    swarm: Points = 0
    pierce: bool = False
    plunder: bool = False
    greedy: bool = False
    shy: bool = False
    disarming: bool = False
    thieving: bool = False
    purging: bool = False


EFFECTS = (
    "draw",
    "feed",
    "reach",
    "rally",
    "slayer",
    "learn",
    "hinder",
    "ambush",
    "duel",
    "boast",
    "chant",
    "glow",
    "swarm",
)
"""Keywords that take a number."""
_BOSS_TRAITS = ("armoured", "warded", "gloom", "cursing", "greedy", "shy", "disarming")
_MONSTER_TRAITS = (*_BOSS_TRAITS, "spoils", "thieving", "purging")
TRAITS = (*_MONSTER_TRAITS, "pierce", "plunder")
"""Keywords that take none."""
IN_THE_DUNGEON = (*_MONSTER_TRAITS, "swarm")
"""The keywords that a monster loses once it is slain."""

_ANY = ("id", "type", "name_zh", "name_en", "copies", "cost", "gold", "vp", "picture", "text_zh", "text_en")
_HELPS = ("attack", "magic", "light", "draw")
_FIGHTS = (*_HELPS, "reach", "slayer", "ambush", "duel", "boast", "chant", "glow", "pierce", "plunder")
FIELDS_OF: dict[CardType, frozenset[str]] = {
    "hero": frozenset((*_ANY, *_FIGHTS, "family", "level", "strength", "xp_cost", "feed", "rally", "learn")),
    "weapon": frozenset((*_ANY, *_FIGHTS, "weight")),
    "item": frozenset((*_ANY, *_FIGHTS, "feed", "rally", "learn")),
    "spell": frozenset((*_ANY, *_FIGHTS, "feed", "rally", "learn")),
    "curse": frozenset((*_ANY, "hinder")),
    "monster": frozenset((*_ANY, *IN_THE_DUNGEON, *_HELPS, "family", "level", "health", "xp", "feed")),
    "boss": frozenset((*_ANY, *_BOSS_TRAITS, "health")),
}

MILITIA, CURSE = "militia", "curse"
STARTERS = (MILITIA, "dagger", "torch", "rations")
"""The starting deck is all the copies of these cards."""
BASICS: dict[str, CardType] = {
    MILITIA: "hero",
    "dagger": "weapon",
    "torch": "item",
    "rations": "item",
    CURSE: "curse",
}
"""The cards that every set must define and every game uses, with their types."""

TOP_LEVEL = 3
TIERS = (1, 2, 3)


def is_village(card: Card) -> bool:
    """True for a weapon, item or spell that can be among the eight village cards of a game."""
    return card.type in ("weapon", "item", "spell") and card.id not in BASICS


def is_foe(card: Card) -> bool:
    return card.type in ("monster", "boss")


def is_for_sale(card: Card) -> bool:
    return is_village(card) or (card.type == "hero" and card.level == 1)


def is_stocked(card: Card) -> bool:
    """True if the card's copies begin the game in the village's stock."""
    return not is_foe(card) and card.id not in STARTERS


def promotes_to(hero: Card, other: Card) -> bool:
    return (
        hero.type == other.type == "hero"
        and other.level == hero.level + 1
        and (hero.level == 0 or hero.family == other.family)
    )

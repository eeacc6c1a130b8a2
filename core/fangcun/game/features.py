"""Every feature of the game, one line each. Their order is the order in which they react and settle."""

from collections.abc import Callable
from typing import Any, TypeVar

from fangcun.automation import reserve, switches
from fangcun.automation.stewards import STEWARD_FEATURES
from fangcun.dice import features as dice
from fangcun.fate.features import FATE_FEATURES
from fangcun.game import achievements, dice_prize, guide, retuning, reviews, stewarding, thunderstone, unlocks
from fangcun.game.parts import Parts
from fangcun.kernel.feature import Feature
from fangcun.kernel.records import Command, Event, tag_of
from fangcun.sect import (
    checks,
    crowd,
    doctrine,
    duties,
    gifts,
    growth,
    halls,
    held_posts,
    layout,
    mastery,
    names,
    nodes,
    pats,
    realms,
    recipes,
    roster,
    settling,
    supply,
    temperament,
    training,
)
from fangcun.thunderstone import feature as delves

Host = TypeVar("Host")
Mounted = tuple[Feature[Any], Callable[[Parts], Any]]


def _on(host: Callable[[Parts], Host], *features: Feature[Host]) -> list[Mounted]:
    return [(feature, host) for feature in features]


FEATURES: list[Mounted] = [
    *_on(
        lambda game: game.sect,
        checks.feature,
        halls.feature,
        nodes.feature,
        layout.feature,
        recipes.feature,
        mastery.feature,
        supply.feature,
        duties.feature,
        held_posts.feature,
        names.feature,
        gifts.feature,
        temperament.feature,
        training.feature,
        growth.feature,
        roster.feature,
        crowd.feature,
        pats.feature,
        doctrine.feature,
        realms.feature,
        settling.feature,
    ),
    *_on(lambda game: game.fate, *FATE_FEATURES),
    *_on(lambda game: game.office, reserve.feature, *STEWARD_FEATURES, switches.feature),
    *_on(lambda game: game, stewarding.feature),
    *_on(lambda game: game.den, *dice.FEATURES),
    *_on(lambda game: game, dice_prize.feature),
    *_on(lambda game: game, retuning.feature, unlocks.feature, achievements.feature, reviews.feature),
    *_on(lambda game: game, guide.feature),
    *_on(lambda game: game.thunderstone, delves.feature),
    *_on(lambda game: game, thunderstone.feature),
]

COMMANDS: tuple[type[Command], ...] = tuple(kind for feature, _ in FEATURES for kind in feature.commands)
EVENTS: tuple[type[Event], ...] = tuple(sorted(Event.__subclasses__(), key=tag_of))

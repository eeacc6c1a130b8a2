"""Every feature of the game, one line each. Their order is the order in which they react and settle."""

from collections.abc import Callable
from typing import Any, TypeVar

from fangcun.automation import reserve, switches
from fangcun.automation.registry import STEWARD_FEATURES
from fangcun.fate.features import FATE_FEATURES
from fangcun.game import newcomers, openings, retuning, reviews, rewards, steward_turns, unlocks
from fangcun.game.achievements import awards
from fangcun.game.beasts import nest, tending
from fangcun.game.commissions.features import COMMISSION_FEATURES
from fangcun.game.companions import memories
from fangcun.game.guide import steps as guide
from fangcun.game.keepsakes import finding, island, wardrobe
from fangcun.game.packs import looks as pack_looks
from fangcun.game.stars import setting as stars
from fangcun.game.subsystems import Subsystems
from fangcun.game.trials.features import TRIAL_FEATURES
from fangcun.game.village import growth as village_growth
from fangcun.game.village import prayers
from fangcun.game.visitors import calls as visitors
from fangcun.kernel.feature import Feature
from fangcun.kernel.records import Command, Event, tag_of
from fangcun.sect import bulk_orders, checks, settling
from fangcun.sect.companions import affection, choosing, circle, scenes, touch
from fangcun.sect.decrees import choosing as decrees
from fangcun.sect.disciples import (
    candidates,
    duties,
    growth,
    held_posts,
    modifiers,
    mood_and_bonds,
    names,
    pats,
    roster,
    training,
)
from fangcun.sect.doctrine import learning
from fangcun.sect.halls import layout, levels, nodes
from fangcun.sect.heavens import offering, tale
from fangcun.sect.production import mastery, recipes, supply
from fangcun.sect.realms import gates
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.sidegames.side_game import SideGame

Host = TypeVar("Host")
Mounted = tuple[Feature[Any], Callable[[Subsystems], Any]]


def _on(host: Callable[[Subsystems], Host], *features: Feature[Host]) -> list[Mounted]:
    return [(feature, host) for feature in features]


def _side_game_features(side_game: SideGame[Any, Any]) -> list[Mounted]:
    return _on(lambda game: game.side_games[side_game.id], *side_game.features)


FEATURES: list[Mounted] = [
    *_on(
        lambda game: game.sect,
        checks.feature,
        levels.feature,
        nodes.feature,
        layout.feature,
        recipes.feature,
        mastery.feature,
        supply.feature,
        duties.feature,
        held_posts.feature,
        names.feature,
        modifiers.feature,
        mood_and_bonds.feature,
        training.feature,
        growth.feature,
        candidates.feature,
        roster.feature,
        bulk_orders.feature,
        pats.feature,
        circle.feature,
        affection.feature,
        choosing.feature,
        touch.feature,
        scenes.feature,
        memories.feature,
        learning.feature,
        gates.feature,
        decrees.feature,
        tale.feature,
        settling.feature,
        offering.feature,
    ),
    *_on(lambda game: game.fate, *FATE_FEATURES),
    *_on(lambda game: game.automation, reserve.feature, *STEWARD_FEATURES, switches.feature),
    *_on(lambda game: game, steward_turns.feature),
    *(mounted for side_game in SIDE_GAMES for mounted in _side_game_features(side_game)),
    *_on(lambda game: game, rewards.feature, newcomers.feature),
    *_on(
        lambda game: game,
        retuning.feature,
        unlocks.feature,
        openings.feature,
        awards.feature,
        reviews.feature,
    ),
    *_on(lambda game: game, nest.feature, tending.feature, village_growth.feature, prayers.feature),
    *_on(lambda game: game, stars.feature),
    *_on(lambda game: game, visitors.feature),
    *_on(lambda game: game, guide.feature),
    *_on(lambda game: game, *COMMISSION_FEATURES),
    *_on(lambda game: game, finding.feature, island.feature, wardrobe.feature, pack_looks.feature),
    *_on(lambda game: game, *TRIAL_FEATURES),
]

COMMANDS: tuple[type[Command], ...] = tuple(kind for feature, _ in FEATURES for kind in feature.commands)
PAGE_COMMANDS = tuple(kind for kind in COMMANDS if kind is not finding.FinishFocus)
"""Those that a page may send. Only the shell knows that a focus timer has finished."""
EVENTS: tuple[type[Event], ...] = tuple(sorted(Event.__subclasses__(), key=tag_of))

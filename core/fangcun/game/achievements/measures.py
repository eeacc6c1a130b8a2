"""The figures that achievements and unlocks are measured by."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

from fangcun.content.production.crafts import ITEMS
from fangcun.content.trials.trials import COMBINED, TRIALS
from fangcun.game.subsystems import Subsystems
from fangcun.game.trials.state import TOP_GRADE
from fangcun.kernel.clock import DAY
from fangcun.sect.decrees.patterns import patterns_filled
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.sidegames.side_game import SideGame

_TALLY = "event:"


def _highest_tier(game: Subsystems) -> int:
    return max((ITEMS[item].tier for item in game.sect.state.items if game.sect.held(item) >= 1), default=0)


def _side_game_measure(side_game: SideGame[Any, Any], name: str, game: Subsystems) -> int:
    return side_game.measures[name](side_game.state_in(game.state))


MEASURES: dict[str, Callable[[Subsystems], Decimal | int]] = {
    "days": lambda game: game.now // DAY,
    "realm": lambda game: game.sect.state.realm,
    "heaven": lambda game: game.sect.state.heaven,
    "decrees": lambda game: len(game.sect.state.decrees.kept),
    "decrees_filled": lambda game: patterns_filled(game.sect),
    "combinations": lambda game: len(game.sect.state.decrees.combinations),
    "chapters": lambda game: len(game.sect.state.heavens.read),
    "echoes": lambda game: game.sect.state.echoes,
    "qi_rate": lambda game: game.sect.state.qi.rate,
    "cultivation": lambda game: game.sect.cultivation,
    "halls": lambda game: len(game.sect.state.halls),
    "total_levels": lambda game: sum(hall.level for hall in game.sect.state.halls.values()),
    "highest_level": lambda game: max(hall.level for hall in game.sect.state.halls.values()),
    "highest_tier": _highest_tier,
    "disciples": lambda game: len(game.sect.roster),
    "best_grade": lambda game: max((each.grade for each in game.sect.state.disciples), default=0),
    "best_root": lambda game: max((each.root for each in game.sect.state.disciples), default=0),
    "most_talents": lambda game: max((len(each.nodes) for each in game.sect.state.disciples), default=0),
    "longest_story": lambda game: max((len(each.scenes) for each in game.sect.state.companions), default=0),
    "far_tales": lambda game: len(game.fate.state.first_told),
    "techniques": lambda game: sum(game.sect.state.doctrine.values()),
    "endless_learned": lambda game: sum(game.sect.state.endless.values()),
    "best_mastery": lambda game: max(
        (each.milestones for each in game.sect.state.practice.values()), default=0
    ),
    **{name: partial(_side_game_measure, each, name) for each in SIDE_GAMES for name in each.measures},
    "trials": lambda game: game.state.trials.graded(TRIALS, 1),
    "trials_mastered": lambda game: game.state.trials.graded(TRIALS, TOP_GRADE),
    "trials_combined": lambda game: game.state.trials.graded(COMBINED, 1),
    "deeds": lambda game: sum(steward.deeds for steward in game.automation.stewards.values()),
    "stewards_on": lambda game: sum(steward.on for steward in game.automation.stewards.values()),
    "rules_fired": lambda game: sum(slot.times > 0 for slot in game.state.automation.stewards.rules.slots),
}


def measure(game: Subsystems, name: str) -> Decimal | int:
    if name.startswith(_TALLY):
        return game.state.record.tally.get(name.removeprefix(_TALLY), 0)
    return MEASURES[name](game)

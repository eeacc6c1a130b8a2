"""The busiest sect that the tests know: the last realm, a full roster, and all automation at work."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from fangcun import Game
from fangcun.automation.goal_chain.goal import GoalChain
from fangcun.automation.rules.book import RuleBook
from fangcun.content.halls.halls import HALLS
from fangcun.fate.talismans import DrawTalismans, EquipTalismans, best_talismans
from fangcun.fate.tribulation import SetUnattendedRolls

DISCIPLES, RULES = 64, 8


def from_tests(module: str) -> ModuleType:
    """Benchmarks time the same sect, in the same window, that the tests check."""
    sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
    return importlib.import_module(f"tests.{module}")


def busy_sect(*, automated: bool = True) -> Game:
    sects = from_tests("automation.sects")
    game: Game = sects.last_realm()
    if (len(game.sect.state.halls), len(game.sect.roster)) != (len(HALLS), DISCIPLES):
        raise SystemExit(f"the sect does not have {len(HALLS)} halls and {DISCIPLES} disciples")
    if automated:
        game.fate.purse.tokens += 100
        for _ in range(10):
            game.apply(DrawTalismans(10))
        game.apply(EquipTalismans(best_talismans(game.fate)))
        game.apply(SetUnattendedRolls(2))
        sects.switch_everything_on(game)
        require_busy(game)
    return game


def require_busy(game: Game) -> None:
    automation = game.automation
    if len(automation.steward(RuleBook).slots) != RULES or not all(
        each.on for each in automation.stewards.values()
    ):
        raise SystemExit(f"the sect does not have {RULES} rules and every steward on")
    if not (automation.steward(GoalChain).goal and game.sect.state.quotas):
        raise SystemExit("the sect has no goal running")

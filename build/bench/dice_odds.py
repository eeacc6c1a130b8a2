"""How long the dice screen takes to work out, with every chance on it, beside the same with no charms.

Each state is one that the sensible bot reaches, with its charms replaced by four drawn at random. The caches
are emptied before each view, which is the worst case. The time is the processor's.
"""

import gc
import random
import statistics
import time
from functools import _lru_cache_wrapper as Cached

from fangcun import Game
from fangcun.kernel.chance import Chance
from fangcun.sidegames.dice.bots.players import PLAYERS
from fangcun.sidegames.dice.content.records import CHARMS
from fangcun.sidegames.dice.game import DICE
from fangcun.sidegames.dice.rules.moves import DiceStart
from fangcun.sidegames.dice.views.screen import DiceParams
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.side_games import SIDE_GAME_SCREENS

RUNS = 2
TARGET_MS = 50
CACHES = [each for each in gc.get_objects() if isinstance(each, Cached) and ".dice.rules" in each.__module__]


def drawing_ms(game: Game, charms: list[str]) -> float:
    run = DICE.state_in(game.state).run
    assert run
    held, run.charms = run.charms, charms
    for cache in CACHES:
        cache.cache_clear()
    began = time.process_time()
    SIDE_GAME_SCREENS["dice"].draw(ViewContext(game, Translator("en")), DiceParams())
    run.charms = held
    return (time.process_time() - began) * 1000


def main() -> None:
    times: dict[str, list[float]] = {}
    whim = random.Random(1)
    gc.freeze()
    for seed in range(RUNS):
        game = Game.new(1)
        game.apply(DiceStart("d6", str(seed), daily=True))
        while (run := DICE.state_in(game.state).run) and run.underway:
            for name, charms in (("no charms", []), ("four charms", whim.sample(list(CHARMS), 4))):
                times.setdefault(f"{run.phase}, {name}", []).append(drawing_ms(game, charms))
            for move in PLAYERS["sensible"](run, Chance(0)):
                game.apply(move)
    for name, each in times.items():
        median, worst = statistics.median(each), max(each)
        print(f"{name}: {len(each)} views, median {median:.1f} ms, worst {worst:.1f} ms (target {TARGET_MS})")


if __name__ == "__main__":
    main()

"""How long a command takes to be answered and drawn in the real panel, beside an empty round trip.

The clock runs in the page, from sending the command to the end of the first frame after its answer. The empty
round trip is a refused command, which changes no view, and the same wait for a frame.
"""

import statistics
import sys
from decimal import Decimal
from itertools import cycle, islice
from typing import Any

from _busy_sect import busy_sect, from_tests

from fangcun import Game
from fangcun.automation.reserve import SetReserve
from fangcun.content.halls.halls import HALL_RECIPES, HALLS
from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.clock import HOUR
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.training import wait_to_break_through

TABS = ["halls", "disciples", "doctrine", "production", "fate", "automation", "realm"]
ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 25
TARGET_MS = 50
PAUSE_MS = 120
"""The pause between two commands, as between quick clicks."""
REFUSED = {"type": "pat", "disciple": 0}
TIMED = """async ([commands, pause]) => {
  const results = [];
  for (const command of commands) {
    await new Promise((done) => setTimeout(done, pause));
    const sent = performance.now();
    const { refusal } = await window.fangcun.send(command);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    results.push([performance.now() - sent, refusal]);
  }
  return results;
}"""


@in_game_context
def wealthy_sect() -> Game:
    """The busy sect, with savings that its rules may not spend, so that every purchase goes through."""
    game = busy_sect()
    game.advance(2 * HOUR)
    savings = game.sect.state.qi.rate * Decimal("1e12")
    game.sect.add_qi(savings)
    game.sect.add_items(dict.fromkeys(ITEMS, Decimal(10**7)))
    game.apply(SetReserve("qi", savings * 10**6))
    return game


def commands(game: Game, tab_number: int) -> list[dict[str, Any]]:
    """The commands to time on one tab: as many pats as levels, changes of duty and changes of recipe."""
    # Those furthest from a breakthrough, who will neither set out nor ascend meanwhile.
    home = [each for each in game.sect.state.disciples if each.duty != "expedition"]
    disciples = sorted(home, key=lambda each: -(wait_to_break_through(game.sect, each) or 0))[:ROUNDS]
    halls = islice(cycle(HALLS), tab_number * ROUNDS, None)
    made: list[dict[str, Any]] = []
    for disciple, hall in zip(disciples, halls, strict=False):
        recipes = HALL_RECIPES[hall]
        made += [
            {"type": "pat", "disciple": disciple.id},
            {"type": "buy_levels", "hall": hall, "count": 1},
            {"type": "assign", "disciple": disciple.id, "duty": ("study", "seclusion")[tab_number % 2]},
            {"type": "set_recipes", "hall": hall, "recipes": [recipes[tab_number % len(recipes)].id]},
        ]
    return made


def percentile(times: list[float], percent: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[percent - 1]


def main() -> int:
    game, rows = wealthy_sect(), []
    with from_tests("e2e.harness").playing(game) as app:
        for number, tab in enumerate(TABS):
            panel = app.open_panel(tab)
            panel.evaluate(TIMED, [[REFUSED] * 10, PAUSE_MS])  # while the screen first draws
            empty = [ms for ms, _ in panel.evaluate(TIMED, [[REFUSED] * ROUNDS, PAUSE_MS])]
            results = panel.evaluate(TIMED, [commands(game, number), PAUSE_MS])
            times = [ms for ms, refusal in results if not refusal]
            if len(times) < 0.9 * len(results):
                raise SystemExit(f"commands were refused: {next(why for _, why in results if why)}")
            rows.append((tab, times, empty))
    every, every_empty = [ms for row in rows for ms in row[1]], [ms for row in rows for ms in row[2]]
    print(f"{'ms':14}{'commands':>9}{'median':>8}{'95th':>8}{'empty 95th':>12}")
    for name, times, empty in [*rows, ("all screens", every, every_empty)]:
        print(f"{name:14}{len(times):9}{percentile(times, 50):8.1f}{percentile(times, 95):8.1f}", end="")
        print(f"{percentile(empty, 95):12.1f}")
    met = percentile(every, 95) <= TARGET_MS
    print(f"95th percentile on all screens: target at most {TARGET_MS} ms, {'met' if met else 'MISSED'}")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())

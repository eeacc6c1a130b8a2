"""Fits the price of each realm's doctrine to the game as it now is, by playing it, and plots the result.

One realm at a time, from the save on which the casual bot entered it, the price is moved towards the one that
brings that bot to the gate on a target day. Only prices are fitted: a longer training time or a weaker
technique would lower a rate that players already have. Every trial runs in a new process, which reads the
table as it then stands.
"""

import math
from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import msgspec
from matplotlib.figure import Figure

from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.realms.realms import LAST_REALM, PACE
from fangcun.game.game import Game
from fangcun.game.state import GameState
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.content_files import FOLDER
from fangcun.kernel.numbers import log10

CASUAL_DAYS = (8.5, 8.9, 8.7, 8.5)
CLOSE_ENOUGH = 0.05
"""Seeds differ by about this share, so a realm that is this near its target keeps its price."""
SEED = 1
PLOT = Path(__file__).parents[1] / "docs" / "images" / "pace.png"

Point = tuple[float, float, int]
"""The day, log10 of cultivation, and echoes."""


class Leg(NamedTuple):
    """One bot's way through one realm, from the save on which it entered."""

    bot: str
    save: bytes


def pass_gate(leg: Leg) -> tuple[bytes, list[Point]]:
    """Plays to the next realm. Returns the save on entering it, and the points to plot on the way."""
    game, bot = Game(msgspec.json.decode(leg.save, type=GameState)), BOTS[leg.bot]()
    realm, points = game.sect.state.realm, []
    while game.sect.state.realm == realm:
        simulate(game, 6 * HOUR, bot, until_realm=realm + 1)
        points.append((game.now / DAY, log10(game.sect.cultivation), game.sect.state.echoes))
    return msgspec.json.encode(game.state), points


def fit_price(pool: ProcessPoolExecutor, index: int, leg: Leg) -> None:
    entered = msgspec.json.decode(leg.save, type=GameState).world.now / DAY
    _, points = pool.submit(pass_gate, leg).result()
    ratio = CASUAL_DAYS[index] / (points[-1][0] - entered)
    if abs(ratio - 1) > CLOSE_ENOUGH:
        PACE.markup[index] = round(PACE.markup[index] * Decimal(ratio), 2)
        write_table()


def write_table() -> None:
    rows = [
        f"{name} = [{', '.join(map(str, figures))}]\n"
        for name, figures in msgspec.structs.asdict(PACE).items()
    ]
    header = "# One figure a realm. `python3 build/tasks.py refit` fits `markup`.\n[pace]\n"
    (FOLDER / "realms" / "tables" / "pace.toml").write_text(header + "".join(rows), encoding="utf-8")


def plot(progress: dict[str, list[Point]]) -> None:
    figure = Figure(figsize=(9, 3.4), layout="constrained")
    left, right = figure.add_subplot(121), figure.add_subplot(122)
    for (bot, points), style in zip(progress.items(), ("--", "-"), strict=True):
        days, cultivation, echoes = zip(*points, strict=True)
        left.plot(days, cultivation, style, label=bot)
        right.plot(days, [count or math.nan for count in echoes], style, label=bot)
    left.set(xlabel="day", ylabel="log10 of cultivation", yticks=(15, 30, 60, 100))
    right.set(xlabel="day", ylabel="echoes", yscale="log")
    right.set_yticks((10, 50, 200, 1000), ("10", "50", "200", "1000"))
    for axes in (left, right):
        axes.grid(axis="y")
        axes.legend()
    figure.savefig(PLOT, dpi=100, metadata={"Software": None})


def main() -> None:
    legs = [Leg(bot, msgspec.json.encode(Game.new(SEED).state)) for bot in ("careless", "casual")]
    progress: dict[str, list[Point]] = {leg.bot: [] for leg in legs}
    with ProcessPoolExecutor(2, max_tasks_per_child=1) as pool:
        for index in range(LAST_REALM - 1):
            fit_price(pool, index, legs[1])
            print(f"realm {index + 1}: markup {PACE.markup[index]}")
            for place, (save, points) in enumerate(list(pool.map(pass_gate, legs))):
                bot = legs[place].bot
                days = points[-1][0] - (progress[bot][-1][0] if progress[bot] else 0)
                print(f"  {bot} passes in {days:.1f} days with {points[-1][2]} echoes", flush=True)
                legs[place] = Leg(bot, save)
                progress[bot] += points
    plot(progress)
    print("If a price moved, run this again. Then check with `tasks.py bench pace`.")


if __name__ == "__main__":
    main()

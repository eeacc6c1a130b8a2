"""Fits content/realms/tables/pace.toml to the game as it now is, by playing it, and plots the result.

Each realm has three figures, found one realm at a time from the saves on which the bots entered it. Its
training time gives the careless bot the echoes for the next gate on a target day. The price of its doctrine,
and the cultivation that this gives, bring the casual bot to that gate on an earlier one with most techniques
known. Every trial runs in a new process, which reads the table as it then stands.
"""

import math
from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import msgspec
from matplotlib.figure import Figure

from fangcun.bots.bot import Bot
from fangcun.bots.careless import Careless
from fangcun.bots.simulation import simulate
from fangcun.bots.thoughtful import Thoughtful
from fangcun.bots.timetables import three_a_day
from fangcun.content.doctrine.doctrine import TECHNIQUES, Technique, insight_rate
from fangcun.content.realms.realms import LAST_REALM, PACE
from fangcun.game.game import Game
from fangcun.game.state import GameState
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.content_files import FOLDER
from fangcun.kernel.numbers import log10
from fangcun.sect.doctrine.techniques import knows
from fangcun.sect.realms.gates import gate_of
from fangcun.sect.sect import Sect

CARELESS_ECHO_DAYS = (11, 14, 15, 15)
CASUAL_DAYS = (9.5, 10, 10, 11)
DOCTRINE_PAID = Decimal("0.9")
"""The share of a realm's doctrine, by price, that the casual bot can pay for by its gate."""
LONGEST_TRAINING_DAYS = Decimal(3)
"""The design allows a working disciple no more, so the early gates wait on cultivation."""
SEED = 1
PLOT = Path(__file__).parents[1] / "docs" / "images" / "pace.png"

Point = tuple[float, float, int]
"""The day, log10 of cultivation, and echoes."""


class Leg(NamedTuple):
    """One bot's way through one realm, from the save on which it entered."""

    bot: str
    save: bytes

    def start(self, *, stay: bool) -> tuple[Game, Bot]:
        game = Game(msgspec.json.decode(self.save, type=GameState))
        last = game.sect.state.realm if stay else None
        if self.bot == "careless":
            return game, Careless(last_realm=last)
        return game, Thoughtful(three_a_day, last_realm=last)


def fit_training(leg: Leg) -> Decimal:
    game, bot = leg.start(stay=True)
    state, start = game.sect.state, game.now
    while state.echoes < gate_of(game.sect).echoes:
        simulate(game, HOUR, bot)
    ratio = CARELESS_ECHO_DAYS[state.realm - 1] * DAY / (game.now - start)
    days = round(PACE.training_days[state.realm - 1] * Decimal(ratio), 2)
    return min(LONGEST_TRAINING_DAYS, days)


def fit_insight(leg: Leg) -> Decimal:
    sect, techniques = _at_target_day(leg)
    earned = sect.insight + sum(each.price for each in techniques if knows(sect, each))
    return round(earned / DOCTRINE_PAID / (insight_rate(sect.state.realm) * 86400), 1)


def fit_cultivation(leg: Leg) -> Decimal:
    sect, techniques = _at_target_day(leg)
    pool = [each for each in techniques if each.line.budget == "cultivation"]
    learned = sum(int(each.price) for each in pool if knows(sect, each)) / sum(
        int(each.price) for each in pool
    )
    missing = log10(gate_of(sect).cultivation) - log10(sect.cultivation)
    return max(
        Decimal(0), round(PACE.cultivation_decades[sect.state.realm - 1] + Decimal(missing / learned), 2)
    )


def _at_target_day(leg: Leg) -> tuple[Sect, list[Technique]]:
    game, bot = leg.start(stay=True)
    realm = game.sect.state.realm
    simulate(game, int(CASUAL_DAYS[realm - 1] * DAY), bot)
    return game.sect, [each for each in TECHNIQUES.values() if each.line.realm == realm]


def pass_gate(leg: Leg) -> tuple[bytes, list[Point]]:
    """Plays to the next realm. Returns the save on entering it, and the points to plot on the way."""
    game, bot = leg.start(stay=False)
    realm, points = game.sect.state.realm, []
    while game.sect.state.realm == realm:
        simulate(game, 6 * HOUR, bot, until_realm=realm + 1)
        points.append((game.now / DAY, log10(game.sect.cultivation), game.sect.state.echoes))
    return msgspec.json.encode(game.state), points


def write_table() -> None:
    """Writes pace.toml. The last realm has no gate to fit, so its figures follow from the realm before."""
    PACE.training_days[-1], PACE.insight_days[-1] = PACE.training_days[-2], PACE.insight_days[-2] * 2
    rows = [
        f"{name} = [{', '.join(map(str, figures))}]\n"
        for name, figures in msgspec.structs.asdict(PACE).items()
    ]
    header = "# Written by `python3 build/tasks.py refit`. One figure a realm.\n[pace]\n"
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
            training, insight = pool.submit(fit_training, legs[0]), pool.submit(fit_insight, legs[1])
            PACE.training_days[index], PACE.insight_days[index] = training.result(), insight.result()
            write_table()
            PACE.cultivation_decades[index] = pool.submit(fit_cultivation, legs[1]).result()
            write_table()
            print(
                f"realm {index + 1}:",
                *(f"{name} {row[index]}" for name, row in msgspec.structs.asdict(PACE).items()),
            )
            for place, (save, points) in enumerate(list(pool.map(pass_gate, legs))):
                bot = legs[place].bot
                days = points[-1][0] - (progress[bot][-1][0] if progress[bot] else 0)
                print(f"  {bot} passes in {days:.1f} days with {points[-1][2]} echoes", flush=True)
                legs[place] = Leg(bot, save)
                progress[bot] += points
    plot(progress)
    print("If a figure moved by more than a tenth, run this again. Then check with `tasks.py bench pace`.")


if __name__ == "__main__":
    main()

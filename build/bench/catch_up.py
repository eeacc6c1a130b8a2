"""The CPU that a day and a month away cost the busiest sect, beside the same sect with automation off."""

import statistics
import sys
import time

from _busy_sect import busy_sect, require_busy

from fangcun import Game
from fangcun.kernel.clock import DAY

DAYS = 30
DAY_TARGET_S, MONTH_TARGET_S = 2, 60
MOST_GROWTH = 1.5
"""The limit on the last ten days' cost divided by the first ten's. At 1 the total grows linearly."""


def daily_seconds(game: Game) -> list[float]:
    seconds = []
    for _ in range(DAYS):
        started = time.process_time()
        game.advance(DAY)
        seconds.append(time.process_time() - started)
    return seconds


def growth(days: list[float]) -> float:
    return statistics.mean(days[-10:]) / statistics.mean(days[:10])


def main() -> int:
    game = busy_sect()
    busy, idle = daily_seconds(game), daily_seconds(busy_sect(automated=False))
    require_busy(game)
    print("Actions:", ", ".join(f"{name} {each.deeds:,}" for name, each in game.automation.stewards.items()))
    rows = [
        ("the first 24 hours, CPU s", busy[0], idle[0], DAY_TARGET_S),
        ("the median 24 hours, CPU s", statistics.median(busy), statistics.median(idle), DAY_TARGET_S),
        (f"{DAYS} days, CPU s", sum(busy), sum(idle), MONTH_TARGET_S),
        ("last ten days over first ten", growth(busy), growth(idle), MOST_GROWTH),
    ]
    print(f"{'':32}{'all on':>8}{'all off':>9}  target")
    for name, ours, baseline, target in rows:
        print(
            f"{name:32}{ours:8.2f}{baseline:9.2f}  at most {target:<5}{'met' if ours <= target else 'MISSED'}"
        )
    return int(any(ours > target for _, ours, _, target in rows))


if __name__ == "__main__":
    sys.exit(main())

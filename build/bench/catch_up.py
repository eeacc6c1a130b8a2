"""The CPU that a month away costs two late sects, as a ratio to what it costs an earlier commit.

Both commits open the same save. They play each day in turn, so a core that changes speed slows them alike.
"""

import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from _earlier import THIS, Checkout, earlier
from _late_save import SAVE

DAYS = 30
TARGET = 0.5
MOST_GROWTH = 1.5
"""The limit on the last ten days' cost divided by the first ten's. At 1 the total grows linearly."""

_PLAYER = Path(__file__).with_name("_days_away.py")
_WRITE_BUSY_SECT = """
import sys
from _busy_sect import busy_sect
from fangcun.storage.save import Save, encode
sys.stdout.buffer.write(encode(Save(busy_sect(), 0)))
"""


def busy_save(checkout: Checkout) -> bytes:
    """The busy sect as that commit makes and saves it, since a later commit's save would not open there."""
    benchmarks = checkout.python.parents[2] / "build" / "bench"
    return subprocess.check_output([checkout.python, "-c", _WRITE_BUSY_SECT], cwd=benchmarks)


def daily_seconds(save: Path, *checkouts: Checkout) -> list[list[float]]:
    """For each checkout, the CPU seconds of each day."""
    seconds: list[list[float]] = [[] for _ in checkouts]
    with ExitStack() as stack:
        players = [
            stack.enter_context(
                subprocess.Popen([each.python, _PLAYER, save], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            )
            for each in checkouts
        ]
        for _ in range(DAYS):
            for checkout, player, days in zip(checkouts, players, seconds, strict=True):
                assert player.stdin
                assert player.stdout
                player.stdin.write(b"\n")
                player.stdin.flush()
                if not (answer := player.stdout.readline()):
                    raise SystemExit(f"{checkout.name} could not play {save}")
                days.append(float(answer))
    return seconds


def growth(days: list[float]) -> float:
    return statistics.mean(days[-10:]) / statistics.mean(days[:10])


def report(name: str, ours: float, theirs: float, judged: float, limit: float) -> bool:
    met = judged <= limit
    print(f"{name:44}{ours:8.2f}{theirs:9.2f}  {judged:.2f}, at most {limit}: {'met' if met else 'MISSED'}")
    return met


def main() -> int:
    before, verdicts = earlier(), []
    print(f"{'':44}{THIS.name:>8}{before.name:>9}")
    with tempfile.TemporaryDirectory() as folder:
        busy = Path(folder, "busy.json")
        busy.write_bytes(busy_save(before))
        for sect, save in (("day 60", SAVE), ("busy sect", busy)):
            ours, theirs = daily_seconds(save, THIS, before)
            total, baseline, grown = sum(ours), sum(theirs), growth(ours)
            verdicts += [
                report(
                    f"{sect}: CPU s for {DAYS} days, and the ratio", total, baseline, total / baseline, TARGET
                ),
                report(f"{sect}: last ten days over first ten", grown, growth(theirs), grown, MOST_GROWTH),
            ]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())

"""A year of casual play: no overflow, runaway or wall, something to do every day, and a small save."""

from itertools import pairwise

from fangcun.bots import pacing
from fangcun.bots.simulation import BOTS
from fangcun.kernel.numbers import log10
from fangcun.storage import save

DAYS = 365
SEED = 1
MOST_SAVE_BYTES = 1_000_000
STEADY_FROM_DAY = 90
"""By then the last realm's own techniques are known."""
MOST_DRIFT = 1.5
"""The limit on the fastest month's growth over the slowest's, in decades. More is a runaway or a wall."""


def main() -> None:
    run = pacing.play(BOTS["casual"](), SEED, DAYS)
    decades = [log10(day.qi_per_s) for day in run.days]
    months = [later - earlier for earlier, later in pairwise(decades[STEADY_FROM_DAY::30])]
    risen = [number for number, (before, day) in enumerate(pairwise(run.days)) if day.heaven > before.heaven]
    heavens = [later - earlier for earlier, later in pairwise(risen)]
    size = len(save.encode(save.Save(run.game, 0)))
    fewest = min(day.purchases for day in run.days)
    last = run.days[-1]
    print(f"Day {DAYS}: 1e{decades[-1]:.0f} qi a second, {last.echoes} echoes, heaven {last.heaven}")
    rows = [
        ("fewest purchases in a day", fewest, "at least 1", fewest >= 1),
        (
            "decades of qi in 30 days",
            f"{min(months):.0f} to {max(months):.0f}",
            f"within {MOST_DRIFT}x",
            0 < max(months) <= MOST_DRIFT * min(months),
        ),
        (
            "days for a heaven",
            f"{min(heavens)} to {max(heavens)}",
            "7 to 21",
            min(heavens) >= 7 and max(heavens) <= 21,
        ),
        ("days since the last heaven", DAYS - risen[-1], "at most 21", DAYS - risen[-1] <= 21),
        ("save, bytes", size, f"under {MOST_SAVE_BYTES}", size < MOST_SAVE_BYTES),
    ]
    for name, figure, target, met in rows:
        print(f"{name:40}{figure!s:14}{target:16}{'met' if met else 'MISSED'}")
    raise SystemExit(not all(met for *_, met in rows))


if __name__ == "__main__":
    main()

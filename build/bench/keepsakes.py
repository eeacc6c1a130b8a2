"""How long the keepsakes that luck brings take to collect.

It plays no economy. Each day it gives the real rules so many chances, and weaves whenever it can.
"""

from statistics import median, quantiles

from fangcun.content.fate.fate import FATE
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES, POOLS, LuckySource
from fangcun.game.game import Game
from fangcun.game.keepsakes import finding
from fangcun.kernel.clock import DAY, MINUTE

SEEDS = range(200)
MILESTONES = (7, 30, 90, 180, 365)
TARGET_DAYS = range(300, 431)
"""For the median player who does everything once a day."""

_CHESTS = DAY // (FATE.chest_minutes * MINUTE)
HABITS: dict[str, dict[LuckySource, int]] = {
    "everything": {"chest": _CHESTS, "wheel": 1, "tale": KEEPSAKE_RULES.tales_a_day, "focus": 1},
    "four focus timers": {"chest": _CHESTS, "wheel": 1, "tale": KEEPSAKE_RULES.tales_a_day, "focus": 4},
    "chests and the wheel only": {"chest": _CHESTS, "wheel": 1},
}
"""The chances that each kind of player takes in a day."""


def collected_by_day(seed: int, habit: dict[LuckySource, int]) -> list[int]:
    """How many are found at the end of each day, until all are."""
    game, counts = Game.new(seed), []
    state = game.state.keepsakes
    # Weaving goes first to whatever is least likely to turn up.
    order = sorted(
        POOLS, key=lambda source: habit.get(source, 0) / KEEPSAKE_RULES.one_in[source] / len(POOLS[source])
    )
    missing = [each for source in order for each in POOLS[source]]
    while missing:
        for source, chances in habit.items():
            for _ in range(chances):
                finding.try_luck(game, source)
        missing = [each for each in missing if each not in state.found]
        if missing and state.threads >= KEEPSAKE_RULES.threads_to_weave:
            finding.weave(game, finding.WeaveKeepsake(missing.pop(0)))
        counts.append(len(state.found))
    return counts


def main() -> None:
    medians = {}
    print(
        f"Found of {sum(map(len, POOLS.values()))} on days {MILESTONES}, as the median of {len(SEEDS)} seeds"
    )
    for name, habit in HABITS.items():
        runs = [collected_by_day(seed, habit) for seed in SEEDS]
        found = [round(median(run[:day][-1] for run in runs)) for day in MILESTONES]
        days = [len(run) for run in runs]
        early, *_, late = quantiles(days, n=10)
        medians[name] = round(median(days))
        print(f"{name}: {found}; all on day {medians[name]}, and for 8 in 10 from {early:.0f} to {late:.0f}")
    if medians["everything"] not in TARGET_DAYS:
        raise SystemExit(f"Missed: all should take {TARGET_DAYS[0]} to {TARGET_DAYS[-1]} days")


if __name__ == "__main__":
    main()

"""The records kept between runs, and the starting dice that they unlock."""

from collections.abc import Callable

from fangcun.sidegames.dice.content.records import STARTING_DICE
from fangcun.sidegames.dice.rules.state import PastRun, Records, Run, StartRecord

PAST_RUNS = 8

MEASURES: dict[str, Callable[[Records], int]] = {
    "runs": lambda records: sum(start.runs for start in records.starts.values()),
    "wins": lambda records: sum(start.wins for start in records.starts.values()),
    "best_level": lambda records: max((start.best_level for start in records.starts.values()), default=0),
    "best_throw": lambda records: records.best_throw,
    "best_streak": lambda records: records.best_streak,
    "clean_wins": lambda records: records.clean_wins,
    "multiplier_wins": lambda records: records.multiplier_wins,
    "starts_won": lambda records: sum(start.wins > 0 for start in records.starts.values()),
}


def unlocked(records: Records) -> list[str]:
    return [
        row.id
        for row in STARTING_DICE.values()
        if row.unlock is None or MEASURES[row.unlock.measure](records) >= row.unlock.goal
    ]


def note_start(records: Records, run: Run) -> None:
    # A win adds to the streak at once, so it ends here only if the last run was given up.
    if records.past and not records.past[0].won:
        records.streak = 0
    records.starts.setdefault(run.start, StartRecord()).runs += 1
    records.past = [PastRun(run.seed, run.start, 0, False), *records.past][:PAST_RUNS]


def note_clear(records: Records, run: Run) -> None:
    start = records.starts[run.start]
    start.best_level = max(start.best_level, run.level.number)
    records.past[0].cleared = run.level.number


def note_win(records: Records, run: Run) -> None:
    records.starts[run.start].wins += 1
    records.past[0].won = True
    records.clean_wins += run.nudges == 0
    records.multiplier_wins += any(die.kind == "multiplier" for die in run.hand)
    records.streak += 1
    records.best_streak = max(records.best_streak, records.streak)


def note_loss(records: Records, run: Run) -> None:
    if not run.won:
        records.streak = 0

"""The records kept between runs, and the dice, charms and stakes that they unlock."""

from collections.abc import Callable

from fangcun.sidegames.dice.content.records import CHARMS, RULES, STAKES, STARTING_DICE, Unlock
from fangcun.sidegames.dice.rules.bends import rival_of
from fangcun.sidegames.dice.rules.events import DiceUnlocked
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
    "best_stake": lambda records: records.best_stake,
    "long_runs": lambda records: records.long_runs,
    "charms_held": lambda records: len(records.charms),
    "rivals_beaten": lambda records: sum(wins > 0 for wins in records.rivals.values()),
}


def _is_met(unlock: Unlock | None, records: Records) -> bool:
    return unlock is None or MEASURES[unlock.measure](records) >= unlock.goal


def open_dice(records: Records) -> list[str]:
    return [row.id for row in STARTING_DICE.values() if _is_met(row.unlock, records)]


def open_charms(records: Records) -> list[str]:
    return [row.id for row in CHARMS.values() if _is_met(row.unlock, records)]


def highest_stake(records: Records) -> int:
    return min(len(STAKES), records.best_stake + 1)


def unlocked(records: Records) -> list[DiceUnlocked]:
    return [
        *(DiceUnlocked("die", die) for die in open_dice(records)),
        *(DiceUnlocked("dice_charm", charm) for charm in open_charms(records)),
        *(DiceUnlocked("dice_stake", stake.id) for stake in STAKES[: highest_stake(records)]),
    ]


def note_start(records: Records, run: Run) -> None:
    # A win adds to the streak at once, so it ends here only if the last run was given up.
    if records.past and not records.past[0].won:
        records.streak = 0
    records.starts.setdefault(run.start, StartRecord()).runs += 1
    latest = PastRun(run.seed, run.start, 0, False, run.stake, run.daily)
    records.past = [latest, *records.past][:PAST_RUNS]


def note_clear(records: Records, run: Run) -> None:
    start = records.starts[run.start]
    start.best_level = max(start.best_level, run.level.number)
    records.past[0].cleared = run.level.number
    records.long_runs += run.level.number == RULES.rival_every
    if rival := rival_of(run):
        records.rivals[rival] = records.rivals.get(rival, 0) + 1
    best = records.best_daily
    if run.daily and (best is None or best.seed != run.seed or best.cleared < run.level.number):
        won = run.level.number >= len(RULES.levels)
        records.best_daily = PastRun(run.seed, run.start, run.level.number, won, run.stake, daily=True)


def note_win(records: Records, run: Run) -> None:
    records.starts[run.start].wins += 1
    records.past[0].won = True
    records.clean_wins += run.nudges == 0
    records.multiplier_wins += any(die.kind == "multiplier" for die in run.hand)
    records.best_stake = max(records.best_stake, run.stake)
    for charm in run.charms:
        records.charms[charm] = records.charms.get(charm, 0) + 1
    records.streak += 1
    records.best_streak = max(records.best_streak, records.streak)


def note_loss(records: Records, run: Run) -> None:
    if not run.won:
        records.streak = 0

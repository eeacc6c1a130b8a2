"""Keeps the records, and counts the feats that achievements are measured by."""

from typing import get_args

from fangcun.sidegames.thunderstone.rules.cards import CURSE, MILITIA, TOP_LEVEL
from fangcun.sidegames.thunderstone.rules.state import Difficulty, Outcome, Records, Result, Standing
from fangcun.sidegames.thunderstone.rules.table import Table

RECENT = 8
OWN = "own"
DAILY = "daily"
FEATS = (
    "finished",
    "wins",
    "kills",
    "masters",
    "guided",
    "normal",
    "hard",
    "own",
    "bosses",
    "streak",
    "score",
    "blow",
    "last_turn",
    "cursed",
    "no_militia",
    "chapters",
    "hard_chapters",
    "dailies",
)


def result_of(table: Table, outcome: Outcome) -> Result:
    delve = table.delve
    escapes = len(delve.board.escaped)
    return Result(
        delve.chance.seed,
        delve.difficulty,
        delve.own_set,
        outcome,
        table.score(),
        escapes,
        delve.turn,
        delve.chapter,
        delve.daily,
    )


def standing_key(result: Result) -> str:
    if result.chapter:
        return f"chapter:{result.chapter}"
    return DAILY if result.daily else OWN if result.own_set else result.difficulty


def _beats(result: Result, best: Result | None) -> bool:
    return best is None or (result.score, -result.escapes) > (best.score, -best.escapes)


def enter(records: Records, table: Table, result: Result) -> None:
    won = result.outcome == "won"
    standing = records.standings.setdefault(standing_key(result), Standing())
    standing.played += 1
    standing.won += won
    if won and _beats(result, standing.best):
        standing.best = result
    records.recent = [result, *records.recent][:RECENT]
    finished = result.outcome != "abandoned"
    _add(records, finished=finished, wins=won, kills=len(table.slain()), own=finished and result.own_set)
    _add(records, masters=sum(card.type == "hero" and card.level == TOP_LEVEL for card in table.owned()))
    if result.difficulty == "guided":
        _add(records, guided=won)
    elif result.chapter:
        if won:
            _enter_chapter(records, table, result.chapter, result.difficulty)
    elif not result.own_set:
        records.streak = records.streak + 1 if won else 0
        if won:
            _enter_feats(records, table, result)
        if won and result.daily:
            _enter_daily(records, result)


def _enter_chapter(records: Records, table: Table, chapter: str, difficulty: Difficulty) -> None:
    """A dungeon rule makes some feats easy, so a chapter counts only toward the bosses and the book."""
    before = records.chapters.get(chapter, difficulty)
    records.chapters[chapter] = max(before, difficulty, key=get_args(Difficulty).index)
    records.bosses = sorted({*records.bosses, table.boss.id})
    hard = sum(each == "hard" for each in records.chapters.values())
    records.feats |= {"bosses": len(records.bosses), "chapters": len(records.chapters), "hard_chapters": hard}


def _enter_daily(records: Records, result: Result) -> None:
    is_new_day = records.daily is None or records.daily.seed != result.seed
    _add(records, dailies=is_new_day)
    if is_new_day or _beats(result, records.daily):
        records.daily = result


def _enter_feats(records: Records, table: Table, result: Result) -> None:
    """Count the feats of a full game won with the built-in cards. A player's own set could make any easy."""
    owned = {card.id for card in table.owned()}
    records.bosses = sorted({*records.bosses, table.boss.id})
    _add(
        records,
        normal=result.difficulty != "easy",
        hard=result.difficulty == "hard",
        last_turn=table.ahead_of_boss() == 0,
        cursed=any(card.id == CURSE for card in table.hand()),
        no_militia=MILITIA not in owned,
    )
    blow = table.delve.log[-1].amount
    highs = {"bosses": len(records.bosses), "streak": records.streak, "score": result.score, "blow": blow}
    for feat, value in highs.items():
        records.feats[feat] = max(value, records.feats.get(feat, 0))


def _add(records: Records, **counts: int) -> None:
    for feat, count in counts.items():
        if count:
            records.feats[feat] = records.feats.get(feat, 0) + count

"""Keeps the records, and counts the feats that achievements are measured by."""

from fangcun.sidegames.thunderstone.rules.cards import CURSE, MILITIA, TOP_LEVEL
from fangcun.sidegames.thunderstone.rules.state import Outcome, Records, Result, Standing
from fangcun.sidegames.thunderstone.rules.table import Table

RECENT = 8
OWN = "own"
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
)


def result_of(table: Table, outcome: Outcome) -> Result:
    delve = table.delve
    escapes = len(delve.board.escaped)
    return Result(
        delve.chance.seed, delve.difficulty, delve.own_set, outcome, table.score(), escapes, delve.turn
    )


def enter(records: Records, table: Table, result: Result) -> None:
    won = result.outcome == "won"
    standing = records.standings.setdefault(OWN if result.own_set else result.difficulty, Standing())
    standing.played += 1
    standing.won += won
    best = standing.best
    if won and (best is None or (result.score, -result.escapes) > (best.score, -best.escapes)):
        standing.best = result
    records.recent = [result, *records.recent][:RECENT]
    finished = result.outcome != "abandoned"
    _add(records, finished=finished, wins=won, kills=len(table.slain()), own=finished and result.own_set)
    _add(records, masters=sum(card.type == "hero" and card.level == TOP_LEVEL for card in table.owned()))
    if result.difficulty == "guided":
        _add(records, guided=won)
    elif not result.own_set:
        records.streak = records.streak + 1 if won else 0
        if won:
            _enter_feats(records, table, result)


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

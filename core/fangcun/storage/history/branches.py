"""Finds how much of the recorded history a save has lived through, and the branch on which it goes on.

A save names the runs that played it, and so does the history: the two agree up to the end of the last run
that both know. A save that names no such run is matched by what its own state remembers.
"""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from fangcun.game.game import Game
from fangcun.sect.disciples.roster import honoured_for_ever
from fangcun.storage.history import tables

Run = tuple[str, int]
"""The id of one launch, import or restore, and the game time at which it took the sect over."""


class Origin(NamedTuple):
    """What a save says of its own past."""

    seed: str
    """The seed as text, since it may not fit in SQLite's integers."""
    now: int
    runs: Sequence[Run]
    """Oldest first."""
    tally: dict[str, int]
    achieved_at: set[int]
    ascended_at: set[int]
    roll_from: int
    """The roll of honour holds every ascension from this game time on."""

    @classmethod
    def of(cls, game: Game, runs: Sequence[Run]) -> "Origin":
        state = game.state
        roll = state.sect.honour_roll
        whole = len(roll) >= state.record.tally.get("ascended", 0)
        others = (each.left for each in roll if not honoured_for_ever(game.sect, each))
        return cls(
            str(state.world.chance.seed),
            game.now,
            runs,
            dict(state.record.tally),
            set(state.record.achievements.values()),
            {each.left for each in roll},
            0 if whole else min(others, default=game.now),
        )

    def rules_out(self, time: int, kind: str, tally: int) -> bool:
        """Whether this entry of a chronicle cannot have happened to the save."""
        return (
            tally > self.tally.get(kind, 0)
            or (kind == "achievement_earned" and time not in self.achieved_at)
            or (kind == "ascended" and time >= self.roll_from and time not in self.ascended_at)
        )


def enter(database: sqlite3.Connection, origin: Origin, *, replaced: bool) -> int:
    """Find or create the branch on which the save continues.

    `replaced` is True if it was imported or restored.
    """
    (newest,) = database.execute("SELECT max(id) FROM branch").fetchone()
    shared = _shared_by_runs(database, origin)
    if not replaced and newest is not None and _carries_on(database, origin, newest, shared):
        _forget_after(database, newest, origin.now)
        return int(newest)
    shared = shared or _shared_by_state(database, origin)
    if shared is None:
        return tables.add_branch(database, origin.seed, None, origin.now)
    branch = _fork(database, origin, *shared)
    if replaced:
        tables.add_seams(database, branch, [(origin.now,)])
    return branch


def _carries_on(
    database: sqlite3.Connection, origin: Origin, branch: int, shared: tuple[int, int] | None
) -> bool:
    """Whether the save simply continues `branch`, so that no fork is needed."""
    seed, forked_at = database.execute(
        "SELECT seed, forked_at FROM branch WHERE id = ?", (branch,)
    ).fetchone()
    if seed != origin.seed or origin.now < forked_at:
        return False
    if shared:
        return shared == (branch, origin.now)
    return all(start >= origin.now for _, start in origin.runs)


def _forget_after(database: sqlite3.Connection, branch: int, now: int) -> None:
    """Delete rows later than `now`.

    History is committed before the save, so it can be ahead; that span is about to be played again.
    """
    for change in (
        "DELETE FROM sample WHERE branch = :branch AND time > :now",
        "DELETE FROM chronicle WHERE branch = :branch AND time > :now",
        "DELETE FROM seam WHERE branch = :branch AND time > :now",
        "DELETE FROM run WHERE branch = :branch AND start > :now",
        "DELETE FROM anchor WHERE branch = :branch AND time >= :now",
        "DELETE FROM away WHERE branch = :branch AND start >= :now",
        "UPDATE away SET stop = :now WHERE branch = :branch AND stop > :now",
    ):
        database.execute(change, {"branch": branch, "now": now})


def _shared_by_runs(database: sqlite3.Connection, origin: Origin) -> tuple[int, int] | None:
    """The branch that recorded the save's latest known run, and the time up to which the two agree."""
    recorded = """SELECT own.branch, min(:end, reach.time, coalesce(
            (SELECT min(start) FROM run WHERE branch = own.branch AND rowid > own.rowid), :end)) AS until
        FROM run AS own JOIN reach USING (branch) JOIN branch ON branch.id = own.branch
        WHERE own.id = :id AND seed = :seed ORDER BY until DESC, own.branch DESC"""
    end = origin.now
    for run, start in reversed(origin.runs):
        if found := database.execute(recorded, {"id": run, "seed": origin.seed, "end": end}).fetchone():
            # A program may have played the save on without naming a run of its own.
            entries = "SELECT time, kind, tally FROM chronicle WHERE branch = ? AND time BETWEEN ? AND ?"
            rows = database.execute(entries, (found[0], start, found[1]))
            unseen = (time for time, kind, tally in rows if tally > origin.tally.get(kind, 0))
            return found[0], min(unseen, default=found[1])
        end = min(end, start)
    return None


def _shared_by_state(database: sqlite3.Connection, origin: Origin) -> tuple[int, int] | None:
    """Like `_shared_by_runs`, for a save with no known run: its state is compared with the chronicle."""
    until = min([origin.now, *(start for _, start in origin.runs)])
    # Game time keeps pace with the wall, so the first branch to get that far is the one that was being
    # played then. Later ones only caught up.
    first = "SELECT min(id) FROM branch JOIN reach ON id = reach.branch WHERE seed = ? AND time >= ?"
    branch = database.execute(first, (origin.seed, until)).fetchone()[0]
    branch = branch or tables.latest_branch(database, origin.seed)
    if branch is None:
        return None
    entries = "SELECT time, kind, tally FROM chronicle WHERE branch = ? AND time <= ? ORDER BY time, id"
    foreign = next(
        (row[0] for row in database.execute(entries, (branch, until)) if origin.rules_out(*row)), None
    )
    # A save from within a stretch that this computer only caught up on was played somewhere else meanwhile.
    away = "SELECT min(start) FROM away WHERE branch = ? AND start < ? AND stop >= ?"
    until, watched_from = (until, until + 1) if foreign is None else (foreign, foreign)
    (left_at,) = database.execute(away, (branch, until, watched_from)).fetchone()
    return branch, min(until if left_at is None else left_at, tables.reach(database, branch))


def _fork(database: sqlite3.Connection, origin: Origin, parent: int, until: int) -> int:
    """Add a branch that shares `parent` up to `until`, without the entries of that last moment that came
    after the save.
    """
    last = "SELECT time, kind, headline, tally FROM chronicle WHERE branch = ? AND time = ? ORDER BY id"
    entries = database.execute(last, (parent, until)).fetchall()
    own = [row for row in entries if not origin.rules_out(row[0], row[1], row[3])]
    if own == entries:
        return tables.add_branch(database, origin.seed, parent, until)
    branch = tables.add_branch(database, origin.seed, parent, until - 1)
    tables.add_entries(database, branch, own)
    bounds = {"branch": parent, "since": until, "until": until, "step": 1}
    tables.add_samples(database, branch, database.execute(tables.SAMPLES, bounds).fetchall())
    away = database.execute(tables.AWAY, {**bounds, "since": until - 1}).fetchall()
    tables.add_away(database, branch, [(until - 1, until)] if away else [])
    return branch

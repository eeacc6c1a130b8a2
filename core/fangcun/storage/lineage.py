"""Which runs of the game led to a save, so that two saves can be compared.

Time alone changes a sect in the same way on every computer. Two saves therefore differ only by the player's
choices, and one carries on from another if it holds that one's last choice.
"""

import secrets
from collections.abc import Iterable
from typing import Annotated

import msgspec

from fangcun.kernel.records import Count

_MOST_WITH_CHOICES = 400
_MOST_RECENT = 100
_OUTSIDE = "file-"


class Run(msgspec.Struct, array_like=True, forbid_unknown_fields=True, frozen=True):
    """A stretch of play on one computer, from loading a sect to closing or replacing it."""

    id: Annotated[str, msgspec.Meta(max_length=32)]
    since: Count
    """The game time at which it began."""
    choices: Count = 0


_Runs = Annotated[tuple[Run, ...], msgspec.Meta(max_length=2 * _MOST_WITH_CHOICES)]


class Lineage(msgspec.Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True):
    runs: _Runs = ()
    """The runs, oldest first.

    The oldest are forgotten, so the player may be asked about a very stale copy.
    """
    overruled: _Runs = ()
    """The runs of sects that the player gave up in favour of this one."""
    chosen_at: Count | None = None
    """The wall time of the last choice."""

    @property
    def last_choice(self) -> Run | None:
        """The latest run in which the player made a choice, or None if there is none."""
        return next((run for run in reversed(self.runs) if run.choices), None)

    @property
    def starts(self) -> list[tuple[str, int]]:
        return [(run.id, run.since) for run in self.runs]

    @property
    def is_unknown(self) -> bool:
        """Whether the save says nothing of where it came from, as in format 1."""
        return all(run.id.startswith(_OUTSIDE) for run in self.runs)

    def begun(self, now: int) -> "Lineage":
        """A copy with a new run that starts at the game time `now`."""
        return self._with(Run(secrets.token_hex(5), now))

    def changed_outside(self, fingerprint: str, now: int) -> "Lineage":
        """A copy with a run for an edit to the file.

        The edit counts as a choice, and the same file gives the same run on every computer.
        """
        return self._with(Run(_OUTSIDE + fingerprint, now, 1))

    def with_choice(self, wall_ms: int) -> "Lineage":
        """A copy in which the current run has one more choice, made at `wall_ms`."""
        *earlier, run = self.runs
        return Lineage((*earlier, Run(run.id, run.since, run.choices + 1)), self.overruled, max(0, wall_ms))

    def overruling(self, other: "Lineage") -> "Lineage":
        """Remembers that the player prefers this sect to `other`. Follow it with `with_choice`."""
        known = (*self.runs, *self.overruled)
        new = [run for run in (*other.overruled, *other.runs) if run.choices and not _holds(known, run)]
        return Lineage(self.runs, (*self.overruled, *new)[-_MOST_WITH_CHOICES:], self.chosen_at)

    def follows(self, other: "Lineage") -> bool:
        """Whether every choice made in `other` was made in this sect too."""
        last = other.last_choice
        return last is None or _holds(self.runs, last)

    def includes(self, other: "Lineage") -> bool:
        """Whether this sect follows `other`, or the player has already preferred it to `other`."""
        last = other.last_choice
        return last is None or _holds((*self.runs, *self.overruled), last)

    def _with(self, run: Run) -> "Lineage":
        older, recent = self.runs[:-_MOST_RECENT], self.runs[-_MOST_RECENT:]
        kept = [each for each in older if each.choices][-_MOST_WITH_CHOICES:]
        return Lineage((*kept, *recent, run), self.overruled, self.chosen_at)


def _holds(runs: Iterable[Run], wanted: Run) -> bool:
    return any(run.id == wanted.id and run.choices >= wanted.choices for run in runs)

"""Decides what becomes of a save that comes from another computer or program while the game runs."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fangcun.game.runtime_status import Rivals, SectOutline
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Refused
from fangcun.runtime.session import Session
from fangcun.storage import backups
from fangcun.storage.save import Save, encode, local_time
from fangcun.storage.trial_load import read_after_trial

_FURTHER_ON = 10 * MINUTE
"""A save must be this far ahead to count as further on. Two computers' clocks normally differ by less."""


class IncomingSave(NamedTuple):
    save: Save
    source: Path
    is_backup: bool
    """True if `source` is a backup marked "arrived"; False if it is a file in the synced folder."""
    history: bytes | None = None
    on_taken: Callable[[], object] = lambda: None


class IncomingSaves:
    """The saves from elsewhere that have not been dealt with yet.

    One that continues this sect is taken, and one that this sect already includes is dropped. Any other is a
    rival, and the player must choose. On a disk error each method raises `Refused`, and the save stays
    waiting.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._waiting: dict[Path, IncomingSave] = {}
        for backup in backups.newest_first(session.folder):
            if backup.mark == "arrived":  # a question that the last run left open
                with contextlib.suppress(Refused):
                    self.add(IncomingSave(read_after_trial(backup.path), backup.path, is_backup=True))

    @property
    def has_rival(self) -> bool:
        return self._rival() is not None

    @property
    def rivals(self) -> Rivals | None:
        """The two sects to choose between, if both have been played."""
        rival = self._rival()
        return Rivals(_outline(self._session.current_save()), _outline(rival.save)) if rival else None

    def add(self, incoming: IncomingSave) -> None:
        self._waiting[incoming.source] = incoming

    def settle(self) -> bool:
        """Take or drop each save that needs no question.

        Returns True if one has replaced the present sect.
        """
        taken = False
        for incoming in list(self._waiting.values()):
            if self._continues_this_sect(incoming):
                self._take(incoming, chosen=False)
                taken = True
        for incoming in list(self._waiting.values()):
            others = (each.save for each in self._waiting.values() if each is not incoming)
            lineages = (self._session.lineage, *(each.lineage for each in others))
            if any(lineage.includes(incoming.save.lineage) for lineage in lineages):
                self._close(incoming, None)
        return taken

    def choose(self, *, theirs: bool) -> bool:
        """Apply the player's answer about `rivals`, and return True if the rival was taken.

        The sect that loses is kept as a permanent backup.
        """
        session, rival = self._session, self._rival()
        if rival is None:
            return False
        if theirs:
            self._take(rival, chosen=True)
            return True
        if not rival.is_backup:
            backups.add(session.folder, encode(rival.save), rival.save.date, mark="replaced")
        self._close(rival, "replaced")
        session.lineage = session.lineage.overruling(rival.save.lineage)
        session.note_choice()
        return False

    def _rival(self) -> IncomingSave | None:
        for incoming in self._waiting.values():
            if not (
                self._continues_this_sect(incoming) or self._session.lineage.includes(incoming.save.lineage)
            ):
                return incoming
        return None

    def _continues_this_sect(self, incoming: IncomingSave) -> bool:
        """Whether the save can replace the present sect without losing any choice made here."""
        session, theirs = self._session, incoming.save
        ours, now = session.lineage, session.game.now + session.pending_time.owed
        further_on = (
            incoming.is_backup and _is_same_sect(session, theirs) and theirs.game.now > now + _FURTHER_ON
        )
        if theirs.lineage.includes(ours):
            return further_on or not ours.includes(theirs.lineage)
        # A file that names no earlier run, as format 1 and other programs write, is judged by its age.
        return further_on and theirs.lineage.is_unknown and not ours.runs[-1].choices

    def _take(self, incoming: IncomingSave, *, chosen: bool) -> None:
        session, save = self._session, incoming.save
        follows = save.lineage.follows(session.lineage) and _is_same_sect(session, save) and not save.edited
        if chosen or not save.lineage.includes(session.lineage):
            save = save.overruling(session.lineage, session.pending_time.wall)
        incoming.on_taken()
        session.replace(save, incoming.history, keep_for_good=not follows)
        self._close(incoming, None)

    def _close(self, incoming: IncomingSave, mark: backups.Mark | None) -> None:
        if incoming.is_backup:
            backups.set_mark(incoming.source, mark)
        del self._waiting[incoming.source]


def _is_same_sect(session: Session, save: Save) -> bool:
    return save.game.world.chance.seed == session.game.world.chance.seed


def _outline(save: Save) -> SectOutline:
    sect, chosen_at = save.game.sect.state, save.lineage.chosen_at
    when = None if chosen_at is None else local_time(chosen_at)
    return SectOutline(save.game.now, sect.realm, len(sect.disciples), sect.qi.rate, when)

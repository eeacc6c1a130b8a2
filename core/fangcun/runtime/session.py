"""One stretch of play, from loading a sect to closing it: the game together with its files."""

import contextlib
import secrets
from collections.abc import Iterator

from fangcun.game.game import Game
from fangcun.game.keepsakes.finding import FinishFocus
from fangcun.game.packs.naming import name_packs
from fangcun.game.runtime_status import Notice
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.runtime.away_card import AwayCard
from fangcun.runtime.clock import Clock, PendingTime
from fangcun.storage import backups
from fangcun.storage.folder import DataFolder
from fangcun.storage.history.recorder import History
from fangcun.storage.history.sampling import next_sample
from fangcun.storage.lineage import Lineage
from fangcun.storage.loading import load
from fangcun.storage.lock import AlreadyRunning, FolderLock
from fangcun.storage.outside_change import displaced_by
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.save import Save, decode, encode, local_time
from fangcun.storage.save_file import ForeignSave, SaveFile

_LONGEST_STEP = HOUR
_SEED_BITS = 48


class Session:
    """Holds the data folder's lock until `close`. Use it from one thread at a time."""

    game: Game
    lineage: Lineage
    pending_time: PendingTime
    away: AwayCard
    history: History

    def __init__(self, folder: DataFolder, clock: Clock, shelf: Shelf | None = None) -> None:
        """Loads the folder's sect or founds one. Raises `Refused`, touching nothing, if it will not load."""
        self.folder, self._clock = folder, clock
        self._shelf = shelf or Shelf(folder)
        self.notice: Notice | None = None
        """What the player should know about the save that was loaded."""
        self._lock = FolderLock(folder)
        try:
            self._lock.take()
        except AlreadyRunning:
            raise
        except Refused:
            pass  # a read-only folder can still be played from; each save tries for the lock again
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self._lock.release)
            self._load()
            on_failure.pop_all()

    def _load(self) -> None:
        loaded = load(self.folder)
        if loaded is None:
            self._file = SaveFile(self.folder, None, damaged=False)
            game = Game.new(secrets.randbits(_SEED_BITS))
            self._resume(Save(game, self._clock.wall_ms(), Lineage().begun(game.now)), new_branch=False)
            self.history.sample(self.game)
            return
        save = loaded.save
        self._file = SaveFile(self.folder, loaded.data, damaged=loaded.fallback is not None)
        if loaded.fallback:
            self.notice = Notice("fallback", loaded.fallback)
        elif last := displaced_by(self.folder, save):
            with contextlib.suppress(Refused):  # in a folder that cannot be written, nothing is pruned either
                backups.set_mark(last.backup.path, "kept")
            save = save.overruling(last.lineage, self._clock.wall_ms())
            when = local_time(last.backup.saved_at)
            self.notice = Notice("changed", message("storage.changed_outside", when=when))
        self._resume(save, None if self.notice else loaded.data, new_branch=self.notice is not None)

    def close(self) -> None:
        try:
            self.history.close()
        finally:
            self._lock.release()

    def play_pending_time(self) -> Iterator[list[Event]]:
        """Play the time that is owed, yielding the events of each step. It may be left at any yield.

        A step ends at the next timer, so it is little work, and its events happened at its very end.
        """
        game, pending_time = self.game, self.pending_time
        self.history.set_wall_time(pending_time.date)
        target = game.now + pending_time.owed
        sample_at = next_sample(game.now, target)
        while game.now < target:
            span = game.world.agenda.soonest(min(sample_at, target, game.now + _LONGEST_STEP)) - game.now
            events = game.advance(span)
            pending_time.owed -= span
            self.history.add_events(game.now, events)
            if game.now == sample_at:
                self.history.sample(game)
                sample_at = next_sample(game.now, target)
            yield events

    def apply(self, command: Command) -> list[Event]:
        events = self.game.apply(command)
        # A focus timer may run out on a computer that nobody is at. Unless it brought something worth
        # keeping, that must not set this copy of the sect against one that was played elsewhere.
        if events or not isinstance(command, FinishFocus):
            self.note_choice()
        self.history.add_events(self.game.now, events)
        return events

    def note_choice(self) -> None:
        """Record in the lineage that the player has made a choice, which a synced copy must not undo."""
        self.lineage = self.lineage.with_choice(self.pending_time.date)

    def current_save(self) -> Save:
        """The present state as a `Save`. It holds the running game itself, not a copy."""
        pending_time = self.pending_time
        name_packs(self.game.state, self._shelf.packs)
        return Save(self.game, pending_time.reached, self.lineage, pending_time.error, self.away.stored())

    def encoded(self) -> bytes:
        return encode(self.current_save())

    def check_save_file(self) -> ForeignSave | Message | None:
        """As `SaveFile.check`. Call it before `save` and `replace`."""
        self._lock.take()
        return self._file.check()

    def save(self, *, closing: bool = False) -> None:
        """Raises `Refused` if it cannot; the file on disk is then as it was, or wholly new."""
        save = self.current_save()
        data = encode(save)
        # History first: if only it gets written, the next start replays that span and overwrites it.
        self.history.commit()
        self._file.write(save, data, self._clock.steady_ms(), closing=closing)
        self._last_good_save = data

    def back_up(self, *, mark: backups.Mark | None = None, gap: int = 0) -> None:
        """Add the present sect to the backups or, if it would not load, the last save."""
        try:
            present = decode(self.encoded())
        except Refused:
            present = decode(self._last_good_save)
        backups.add(self.folder, encode(present), present.date, mark=mark, gap=gap)

    def replace(self, save: Save, history: bytes | None, *, keep_for_good: bool) -> None:
        """Play `save` from here on, keeping the present sect as a backup. If `Refused`, that one plays on."""
        self.back_up(mark="replaced" if keep_for_good else None)
        self._file.install(save, self._clock.steady_ms())
        self.history.close()
        self._resume(save, new_branch=True, history=history)
        self.history.commit()

    def roll_back(self) -> None:
        """Return to the last save, after a fault in the rules may have left the state half changed."""
        self.history.close()
        self._resume(decode(self._last_good_save), new_branch=False)

    def _resume(
        self, save: Save, data: bytes | None = None, *, new_branch: bool, history: bytes | None = None
    ) -> None:
        """Make `save` the game in play. `data` is its encoded form, if the caller already has it."""
        self.game = save.game
        self.lineage = save.lineage.begun(save.game.now)
        self._last_good_save = data or encode(save)
        self.pending_time = PendingTime(self._clock, save.saved_at, save.clock)
        self.away = AwayCard(save.game, save.away)
        self.history = History(
            self.folder.history, save.game, new_branch=new_branch, imported=history, runs=self.lineage.starts
        )
        self.history.set_wall_time(save.date)

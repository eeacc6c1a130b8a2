"""One stretch of play, from loading a sect to closing it: the game together with its files."""

import contextlib
import gc
import secrets
from collections.abc import Iterator

from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Arrears, Clock
from fangcun.storage import backups
from fangcun.storage.files import write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.history import History
from fangcun.storage.loading import load, set_aside
from fangcun.storage.lock import AlreadyRunning, FolderLock
from fangcun.storage.sampling import next_sample
from fangcun.storage.save import Save, decode, encode
from fangcun.storage.transfer import install

_LONGEST_STEP = HOUR
_SEED_BITS = 48


class Sitting:
    """For one thread at a time."""

    def __init__(self, folder: DataFolder, clock: Clock) -> None:
        """Loads the folder's sect or founds one. Raises `Refused`, touching nothing, if it will not load."""
        self._folder, self._clock = folder, clock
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
        loaded = load(self._folder)
        self.fallback: Message | None = loaded.fallback if loaded else None
        save = loaded.save if loaded else Save(Game.new(secrets.randbits(_SEED_BITS)), self._clock.wall_ms())
        self._damaged_in_place = self.fallback is not None
        self._last_sound = encode(save)
        self._backed_up_at: int | None = None
        self._resume(save, new_branch=self.fallback is not None)
        if loaded is None:
            self.history.sample(self.game)

    def close(self) -> None:
        try:
            self.history.close()
        finally:
            self._lock.release()

    def play_arrears(self) -> Iterator[list[Event]]:
        """Play the time that is owed, yielding the events of each step. It may be left at any yield.

        A step ends at the next timer, so it is little work, and its events happened at its very end.
        """
        game, arrears = self.game, self.arrears
        target = game.now + arrears.owed
        sample_at = next_sample(game.now, target)
        while game.now < target:
            span = game.world.agenda.soonest(min(sample_at, target, game.now + _LONGEST_STEP)) - game.now
            events = game.advance(span)
            arrears.owed -= span
            self.history.tell(game.now, events)
            if game.now == sample_at:
                self.history.sample(game)
                sample_at = next_sample(game.now, target)
            yield events

    def apply(self, command: Command) -> list[Event]:
        events = self.game.apply(command)
        self.history.tell(self.game.now, events)
        return events

    def encoded(self) -> bytes:
        return encode(Save(self.game, self.arrears.reached))

    def save(self) -> None:
        """Raises `Refused` if it cannot; the file on disk is then as it was, or wholly new."""
        data = self.encoded()
        back_up = self._backed_up_at is None or self.game.now - self._backed_up_at >= backups.INTERVAL
        if back_up:
            decode(data)  # a save that would not load is worse than an older one that does
            gc.collect()  # that copy of the game is cyclic garbage, and would lie for hours
        self._last_sound = data
        self._clear_the_way()
        # History first: if only it gets written, the next start replays that span and overwrites it.
        self.history.commit()
        write_atomically(self._folder.save, data)
        if back_up:
            backups.add(self._folder, data, self.arrears.reached)
            self._backed_up_at = self.game.now

    def replace(self, save: Save) -> None:
        """Play `save` from here on, keeping the present sect as a backup. If `Refused`, that one plays on."""
        self._clear_the_way()
        try:
            present = decode(self.encoded())
        except Refused:
            present = decode(self._last_sound)
        backups.add(self._folder, encode(present), present.saved_at, replaced=True)
        install(self._folder, save)
        self.history.close()
        self._last_sound, self._backed_up_at = encode(save), save.game.now
        self._resume(save, new_branch=True)
        self.history.commit()

    def roll_back(self) -> None:
        """Return to the last save, after a fault in the rules may have left the state half changed."""
        self.history.close()
        self._resume(decode(self._last_sound), new_branch=False)

    def _clear_the_way(self) -> None:
        self._lock.take()
        if self._damaged_in_place:
            set_aside(self._folder.save)
            self._damaged_in_place = False

    def _resume(self, save: Save, *, new_branch: bool) -> None:
        self.game = save.game
        self.arrears = Arrears(self._clock, save.saved_at)
        self.history = History(self._folder.history, save.game, new_branch=new_branch)

"""One stretch of play, from loading a sect to closing it: the game together with its files."""

import secrets
from collections.abc import Iterator

from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Arrears, Clock
from fangcun.storage import backups
from fangcun.storage.files import write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.history import History
from fangcun.storage.loading import load, set_aside
from fangcun.storage.sampling import next_sample
from fangcun.storage.save import Save, decode, encode

_LONGEST_SLICE = HOUR
_SEED_BITS = 48


class Sitting:
    """Needs the folder's lock, and one thread at a time."""

    def __init__(self, folder: DataFolder, clock: Clock) -> None:
        """Loads the folder's sect or founds one. Raises `Refused`, touching nothing, if it will not load."""
        self._folder, self._clock = folder, clock
        loaded = load(folder)
        self.fallback: Message | None = loaded.fallback if loaded else None
        save = loaded.save if loaded else Save(Game.new(secrets.randbits(_SEED_BITS)), clock.wall_ms())
        if self.fallback:
            set_aside(folder.save)
        self._last_sound = encode(save)
        self._backed_up_at: int | None = None
        self._resume(save, new_branch=self.fallback is not None)
        if loaded is None:
            self.history.sample(self.game)

    def play_arrears(self) -> Iterator[list[Event]]:
        """Play the time that is owed, yielding the events of each slice. It may be left at any yield."""
        game, arrears = self.game, self.arrears
        target = game.now + arrears.owed
        while game.now < target:
            sample_at = next_sample(game.now, target)
            span = min(sample_at, target, game.now + _LONGEST_SLICE) - game.now
            events = game.advance(span)
            arrears.owed -= span
            self.history.tell(game.now, events)
            if game.now == sample_at:
                self.history.sample(game)
            yield events

    def apply(self, command: Command) -> list[Event]:
        events = self.game.apply(command)
        self.history.tell(self.game.now, events)
        return events

    def encoded(self) -> bytes:
        return encode(Save(self.game, self.arrears.reached))

    def save(self) -> None:
        """Raises `Refused` if it cannot; the file on disk is then as it was."""
        saved_at = self.arrears.reached
        data = self._last_sound = self.encoded()
        # History first: if only it gets written, the next start replays that span and overwrites it.
        self.history.commit()
        write_atomically(self._folder.save, data)
        if self._backed_up_at is None or self.game.now - self._backed_up_at >= backups.INTERVAL:
            decode(data)  # a backup that would not load is worse than an older one that does
            backups.add(self._folder, data, saved_at)
            self._backed_up_at = self.game.now

    def roll_back(self) -> None:
        """Return to the last save, after a fault in the rules may have left the state half changed."""
        self.history.close()
        self._resume(decode(self._last_sound), new_branch=False)

    def _resume(self, save: Save, *, new_branch: bool) -> None:
        self.game = save.game
        self.arrears = Arrears(self._clock, save.saved_at)
        self.history = History(self._folder.history, save.game, new_branch=new_branch)

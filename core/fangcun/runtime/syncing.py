"""Takes in what other computers leave in the synced folder, and leaves this computer's sect there."""

import functools
import logging
import threading
from pathlib import Path

from fangcun.game.runtime_status import Notice, SyncStatus
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.numbers import in_game_context
from fangcun.runtime.clock import Clock
from fangcun.runtime.game_loop import GameLoop
from fangcun.runtime.incoming_saves import IncomingSave
from fangcun.runtime.worker import Worker
from fangcun.storage import synced_folder
from fangcun.storage.document import Damaged
from fangcun.storage.export.archive import pack, read_archive, read_archived_save
from fangcun.storage.export.card_sets import add_card_sets
from fangcun.storage.files import make_folder, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.history.reader import HistoryReader
from fangcun.storage.lineage import Lineage
from fangcun.storage.save import local_time
from fangcun.storage.synced_folder import Stamp, SyncChoice

_log = logging.getLogger(__name__)

POLL_S = 10.0
SEND_INTERVAL = MINUTE
"""The least time between two sends while the player is making choices."""
IDLE_SEND_INTERVAL = 6 * HOUR
"""The time between sends when there are no new choices.

They only spare the other computer a long catch-up.
"""
_STOP_TIMEOUT_S = 20.0


class Syncing:
    """Syncs on a thread of its own, since a synced folder can be slow. Any thread may call it."""

    def __init__(self, data: DataFolder, worker: Worker, clock: Clock, *, under_steam: bool) -> None:
        self._data, self._worker, self._clock = data, worker, clock
        self._under_steam = under_steam
        self._choice: SyncChoice | None = None
        self._lock = threading.RLock()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="fangcun-sync", daemon=True)
        self.status = SyncStatus()
        self._forget_files()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Send the sect a last time. A folder that hangs must not keep the program from ending."""
        self._closing.set()
        self._thread.join(_STOP_TIMEOUT_S)

    def choose(self, picked: Path | None) -> None:
        """Use a folder inside `picked` from now on or, with None, no folder. Raises `Refused`."""
        with self._lock:
            folder = None if picked is None else str(synced_folder.prepare(self._data, picked))
            self._remember(SyncChoice(folder, (self._choice or SyncChoice()).computer))
            self._forget_files()
            self.status = SyncStatus()
            self.exchange()

    @in_game_context
    def exchange(self) -> None:
        """Take in what has arrived, then send what is due. A failure shows in `status`."""
        with self._lock:
            try:
                problem = self._exchange()
            except Refused as refusal:
                problem = refusal.reason
            earlier, self.status = self.status.problem, self.status._replace(problem=problem)
            if problem and problem != earlier and not self._closing.is_set():
                notice = Notice("sync", message("sync.trouble", cause=problem))
                self._worker.post(lambda game_loop: game_loop.notify(notice))

    def _run(self) -> None:
        while True:
            is_last = self._closing.is_set()
            try:
                self.exchange()
            except Exception:
                _log.exception("syncing failed")
            if is_last:
                return
            self._closing.wait(POLL_S)

    def _forget_files(self) -> None:
        self._seen: dict[Path, Stamp] = {}
        self._lineages: dict[Path, Lineage] = {}
        self._too_new: dict[Path, Message] = {}
        self._sent_at: int | None = None

    def _remember(self, choice: SyncChoice) -> None:
        synced_folder.write_choice(self._data, choice)
        self._choice = choice

    def _exchange(self) -> Message | None:
        choice = self._choice = self._choice or synced_folder.read_choice(self._data)
        if choice.folder:
            folder = Path(choice.folder)
        elif self._under_steam:
            make_folder(folder := self._data.steam_cloud)
        else:
            return None
        self.status = self.status._replace(folder=str(folder), by_steam=not choice.folder)
        present = synced_folder.archives(folder)
        for path, stamp in present.items():
            if self._seen.get(path) != stamp:
                self._take_in(path)
                self._seen[path] = stamp
        self._send(folder, choice, present)
        return next((reason for path, reason in self._too_new.items() if path in present), None)

    def _take_in(self, path: Path) -> None:
        self._lineages.pop(path, None)
        self._too_new.pop(path, None)
        try:
            lineage = read_archived_save(path).lineage
            archive = None if self._own_lineage().includes(lineage) else read_archive(path)
        except Damaged as damage:  # most likely half arrived: it is read again when it changes
            _log.info("not taking %s: %s", path.name, damage.reason)
            return
        except Refused as refusal:
            if isinstance(refusal.__cause__, OSError):
                raise
            self._too_new[path] = refusal.reason
            return
        self._lineages[path] = lineage
        if archive:
            add_cards = functools.partial(add_card_sets, self._data, archive.card_sets)
            incoming = IncomingSave(
                archive.save, path, is_backup=False, history=archive.history, on_taken=add_cards
            )
            self._worker.request(lambda game_loop: game_loop.receive(incoming), waits=False).result()

    def _send(self, folder: Path, choice: SyncChoice, present: dict[Path, Stamp]) -> None:
        path, ours = synced_folder.own_archive(folder, choice.computer), self._own_lineage()
        there = self._lineages.get(path)
        if path in present and not (there and ours.includes(there)):
            # Another computer writes under this name, as happens when a data folder is copied. Take a new
            # name.
            choice = SyncChoice(choice.folder)
            path, there = synced_folder.own_archive(folder, choice.computer), None
        if path in present and there and not self._is_due(has_choices=not there.includes(ours)):
            return
        if path not in present:
            self._remember(choice)
        data, lineage, reader = self._worker.request(_to_send, waits=False).result()
        try:
            history = reader.snapshot()
        except Refused:  # the sect matters more than its record
            history = None
        write_atomically(path, pack(self._data, data, history))
        self._lineages[path], self._sent_at = lineage, self._clock.steady_ms()
        self._seen[path] = synced_folder.archives(folder).get(path, Stamp(0, 0))
        self.status = self.status._replace(sent=local_time(self._clock.wall_ms()))

    def _is_due(self, *, has_choices: bool) -> bool:
        if self._closing.is_set():
            return True
        now = self._clock.steady_ms()
        if self._sent_at is None:
            self._sent_at = now - SEND_INTERVAL
        return now - self._sent_at >= (SEND_INTERVAL if has_choices else IDLE_SEND_INTERVAL)

    def _own_lineage(self) -> Lineage:
        return self._worker.request(lambda game_loop: game_loop.session.lineage, waits=False).result()


def _to_send(game_loop: GameLoop) -> tuple[bytes, Lineage, HistoryReader]:
    session = game_loop.session
    return session.encoded(), session.lineage, session.history.reader(session.pending_time.date)

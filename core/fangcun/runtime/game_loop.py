"""The game loop: advances the game to the present, saves it, and reports to the listener."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from fangcun.game.runtime_status import FalseGap, Notice, Progress, RuntimeStatus
from fangcun.kernel.clock import DAY, MINUTE, SECOND
from fangcun.kernel.messages import Duration, Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Clock
from fangcun.runtime.incoming_saves import IncomingSave, IncomingSaves
from fangcun.runtime.listener import Listener
from fangcun.runtime.long_gaps import LongGaps
from fangcun.runtime.pace import Pace
from fangcun.runtime.session import Session
from fangcun.storage import backups
from fangcun.storage.save import Save, local_time
from fangcun.storage.trial_load import read_after_trial

if TYPE_CHECKING:
    from fangcun.storage.history.reader import HistoryReader

_log = logging.getLogger(__name__)

SHORTEST_ABSENCE = 3 * MINUTE
"""A gap at least this long counts as time away, and gets a report."""
SLICE_MS = 250
"""A catch-up runs in slices of this much real time.

Between them the worker draws, saves and can be stopped.
"""
SHORT_WAIT_MS = 5 * SECOND
"""A player may be kept waiting this long for a catch-up to end, or for as long as its last day takes."""


class GameLoop:
    """Only the worker thread calls it."""

    def __init__(self, session: Session, listener: Listener, clock: Clock) -> None:
        self.session = session
        self.on_replaced: Callable[[], None] = lambda: None
        """Called when another sect has taken the place of the one in play."""
        self._listener, self._clock = listener, clock
        self._notice = session.notice
        self._not_saved: Message | None = None
        self._incoming = IncomingSaves(session)
        self._asked: set[str] = set()
        self._reset()

    def _reset(self) -> None:
        self.behind = False
        """True during a catch-up: the last slice ended before the game reached the present."""
        self._pace = Pace(self._clock.steady_ms(), self.session.game.now)
        self._pending_events: list[Event] = []
        self._long_gaps = LongGaps(self.session)
        self._halted = False

    @property
    def progress(self) -> Progress | None:
        away, owed = self.session.away, self.session.pending_time.owed
        if not self.behind or away.catching_up_from is None:
            return None
        return Progress(away.away_ms, away.away_ms + owed, self._pace.wait_for(owed))

    @property
    def far_behind(self) -> bool:
        """Whether a catch-up has too far to go for a player to wait for it."""
        owed = self.session.pending_time.owed
        return self.behind and owed > DAY and self._pace.wait_for(owed) > SHORT_WAIT_MS

    @property
    def status(self) -> RuntimeStatus:
        pending_time = self.session.pending_time
        warning = message("runtime.halted") if self._halted else self._not_saved
        offer = self._long_gaps.offer
        false_gap = FalseGap(pending_time.behind, local_time(offer.saved_at)) if offer else None
        return RuntimeStatus(
            self.progress, pending_time.doubted, warning, self._notice, false_gap, self._incoming.rivals
        )

    def read_history(self) -> "HistoryReader":
        pending_time = self.session.pending_time
        return self.session.history.reader(pending_time.date, pending_time.owed if self.behind else 0)

    def report_load_notice(self) -> None:
        if self._notice:
            self._call_listener(self._listener.on_trouble, self._notice.text)

    def advance(self) -> None:
        """Play pending time for at most one slice.

        It does nothing once an error in the rules has halted the game.
        """
        self.behind = False
        if self._halted:
            return
        self.session.pending_time.accrue()
        self._long_gaps.follow_clock()
        self._announce_questions()
        try:
            self._play_slice()
        except Exception:
            # Trying again would meet the same error. Halt at the last save: the time since then stays
            # pending, so none is lost.
            _log.exception("the game failed while advancing")
            self._reset()
            self._halted = True
            self._call_listener(self._listener.on_trouble, message("runtime.halted"))
            self.session.roll_back()

    def update(self) -> None:
        """Pass the game, and the events since the last update, to the listener."""
        events, self._pending_events = self._pending_events, []
        self.session.away.note(events)
        self._call_listener(self._listener.on_update, self.session.game, events)

    def apply(self, command: Command) -> list[Event]:
        if self._halted:
            raise Refused("runtime.halted")
        if progress := self.progress:  # a command would change the past
            raise Refused("runtime.catching_up", wait=progress.rough_wait)
        try:
            events = self.session.apply(command)
        except Refused:
            raise
        except Exception:
            _log.exception("the game failed on %r", command)
            self._reset()
            self.session.roll_back()
            raise Refused("runtime.command_failed") from None
        self.session.away.player_acted()
        self._pending_events += events
        self.update()
        return events

    def replace(self, save: Save, history: bytes | None = None) -> None:
        """The player has chosen `save` in place of the present sect."""
        session = self.session
        self._check_save_file()
        session.replace(
            save.overruling(session.lineage, session.pending_time.wall), history, keep_for_good=True
        )
        self._replaced()

    def receive(self, incoming: IncomingSave) -> None:
        self._incoming.add(incoming)
        self.save()

    def choose_sect(self, *, theirs: bool) -> None:
        """Apply the player's choice between this sect and a rival save from elsewhere."""
        self._check_save_file()
        if self._incoming.choose(theirs=theirs):
            self._replaced()

    def answer_false_gap(self, *, go_back: bool) -> None:
        """Go back to the sect from before a gap that a wrong clock caused, or keep the time that it gave."""
        offer = self._long_gaps.offer
        if offer is None:
            return
        if go_back:
            self.replace(read_after_trial(offer.path))
        else:
            self.session.pending_time.trust_clock()
        backups.set_mark(offer.path, None if go_back else "replaced")

    def dismiss_notice(self) -> None:
        self._notice = None

    def save(self, *, closing: bool = False) -> bool:
        """Save the game, and return False if the caller should retry.

        Play goes on after a failure, and the player is warned once for each run of failures.
        """
        if self._halted:
            return True
        try:
            self._check_save_file()
            if self._incoming.settle():
                self._replaced()
            self.session.save(closing=closing)
        except Refused as refusal:
            warned, self._not_saved = self._not_saved, message("runtime.not_saved", cause=refusal.reason)
            if not warned:
                _log.error("saving failed: %s", refusal.reason)
                self._call_listener(self._listener.on_trouble, self._not_saved)
        else:
            self._not_saved = None
        return self._not_saved is None

    def notify(self, notice: Notice) -> None:
        self._notice = notice
        self._call_listener(self._listener.on_trouble, notice.text)

    def _check_save_file(self) -> None:
        """Deal with a save file that another program has changed."""
        found = self.session.check_save_file()
        if isinstance(found, Message):
            self.notify(Notice("changed", found))
        elif found:
            self._incoming.add(IncomingSave(found.save, found.backup, is_backup=True))

    def _replaced(self) -> None:
        self._notice = None
        self._reset()
        self.on_replaced()

    def _announce_questions(self) -> None:
        """Tell the listener of each question once, when it arises."""
        doubted = self.session.pending_time.doubted
        questions = [
            doubted and message("standing.gap", gap=Duration(doubted)),
            self._long_gaps.offer and message("standing.false_gap_title"),
            self._incoming.has_rival and message("standing.rivals_title"),
        ]
        asked, self._asked = self._asked, {each.key for each in questions if each}
        for question in questions:
            if question and question.key not in asked:
                self._call_listener(self._listener.on_trouble, question)

    def _play_slice(self) -> None:
        game, pending_time, away = self.session.game, self.session.pending_time, self.session.away
        if away.catching_up_from is None and pending_time.owed >= SHORTEST_ABSENCE:
            self._long_gaps.before_catch_up()
            away.begin_catch_up()
            self._pace = Pace(self._clock.steady_ms(), game.now)
        start = away.catching_up_from
        note = self._pending_events.extend if start is None else away.note_played
        stop_at = self._clock.steady_ms() + SLICE_MS
        for events in self.session.play_pending_time():
            note(events)
            if start is not None:
                self.session.history.away(start, game.now)
            if pending_time.owed and self._clock.steady_ms() >= stop_at:
                self.behind = True
                self._pace.mark(self._clock.steady_ms(), game.now)
                return
        if start is not None:
            self._call_listener(self._listener.on_return, away.end_catch_up())

    def _call_listener(self, method: Callable[..., None], *args: object) -> None:
        try:
            method(*args)
        except Exception:
            _log.exception("the listener failed")

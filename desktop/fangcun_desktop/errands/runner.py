"""Runs the errands that pages ask for, each on a thread of its own, and sends back the answers."""

import logging
import threading
from collections.abc import Callable
from typing import Any, Union

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.kernel.numbers import in_game_context
from fangcun.runtime.runtime import Runtime
from fangcun_desktop import protocol
from fangcun_desktop.errands.base import AskForFile, Cancelled, Desk
from fangcun_desktop.errands.listed import ERRANDS
from fangcun_desktop.preferences import Preferences

log = logging.getLogger(__name__)

MOST_AT_ONCE = 32

_ANY_ERRAND: Any = Union[ERRANDS]  # noqa: UP007


class Runner:
    def __init__(self, runtime: Runtime, preferences: Preferences) -> None:
        self.ask_for_file: AskForFile = lambda _: None
        """The shell puts its dialogs here."""
        self._runtime, self._preferences = runtime, preferences
        self._room = threading.BoundedSemaphore(MOST_AT_ONCE)

    def start(self, request: protocol.PageErrand, send: Callable[[protocol.ShellAnswer], None]) -> None:
        def work() -> None:
            try:
                answer = self._answer(request)
            finally:
                self._room.release()
            send(answer)

        if self._room.acquire(blocking=False):
            # A daemon, since a dialog that is still open must not keep the program from ending.
            threading.Thread(target=work, name="fangcun-errand", daemon=True).start()
        else:
            send(protocol.ShellAnswer(request.id, self._preferences.words.text("saves.busy")))

    @in_game_context
    def _answer(self, request: protocol.PageErrand) -> protocol.ShellAnswer:
        words = self._preferences.words
        try:
            errand = msgspec.convert(request.errand, _ANY_ERRAND)
        except (ValueError, msgspec.ValidationError) as error:
            return protocol.ShellAnswer(request.id, words.text("shell.bad_command", cause=str(error)))
        try:
            answer = msgspec.json.encode(errand.run(Desk(self._runtime, words, self.ask_for_file)))
        except Cancelled:
            return protocol.ShellAnswer(request.id)
        except Refused as refused:
            return protocol.ShellAnswer(request.id, words.say(refused.reason))
        except Exception:
            log.exception("The errand %r failed", errand)
            return protocol.ShellAnswer(request.id, words.text("shell.command_failed"))
        return protocol.ShellAnswer(request.id, answer=msgspec.Raw(answer))

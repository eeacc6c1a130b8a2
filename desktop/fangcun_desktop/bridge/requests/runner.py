"""Runs the requests that pages ask for, each on a thread of its own, and sends back the answers."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, Union

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.kernel.numbers import in_game_context
from fangcun.runtime.runtime import Runtime
from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.requests.base import AskForFile, Cancelled, RequestContext
from fangcun_desktop.bridge.requests.registry import REQUESTS
from fangcun_desktop.settings.preferences import Preferences

log = logging.getLogger(__name__)

MOST_AT_ONCE = 32

_THREAD_NAME = "fangcun-request"
_ANY_REQUEST: Any = Union[REQUESTS]  # noqa: UP007


class RequestRunner:
    def __init__(self, runtime: Runtime, preferences: Preferences) -> None:
        self.ask_for_file: AskForFile = lambda _: None
        """The shell puts its dialogs here."""
        self.dropped: deque[Path] = deque()
        self._runtime, self._preferences = runtime, preferences
        self._free_slots = threading.BoundedSemaphore(MOST_AT_ONCE)

    @property
    def is_idle(self) -> bool:
        return all(thread.name != _THREAD_NAME for thread in threading.enumerate())

    def start(self, sent: protocol.PageRequest, send: Callable[[protocol.ShellAnswer], None]) -> None:
        def work() -> None:
            try:
                answer = self._answer(sent)
            finally:
                self._free_slots.release()
            send(answer)

        if self._free_slots.acquire(blocking=False):
            # A daemon, since a dialog that is still open must not keep the program from ending.
            threading.Thread(target=work, name=_THREAD_NAME, daemon=True).start()
        else:
            send(protocol.ShellAnswer(sent.id, self._preferences.translator.text("saves.busy")))

    @in_game_context
    def _answer(self, sent: protocol.PageRequest) -> protocol.ShellAnswer:
        translator = self._preferences.translator
        try:
            request = msgspec.convert(sent.request, _ANY_REQUEST)
        except (ValueError, msgspec.ValidationError) as error:
            return protocol.ShellAnswer(sent.id, translator.text("shell.bad_command", cause=str(error)))
        try:
            answer = msgspec.json.encode(
                request.run(RequestContext(self._runtime, translator, self.ask_for_file, self.dropped))
            )
        except Cancelled:
            return protocol.ShellAnswer(sent.id)
        except Refused as refused:
            return protocol.ShellAnswer(sent.id, translator.say(refused.reason))
        except Exception:
            log.exception("The request %r failed", request)
            return protocol.ShellAnswer(sent.id, translator.text("shell.command_failed"))
        return protocol.ShellAnswer(sent.id, answer=msgspec.Raw(answer))

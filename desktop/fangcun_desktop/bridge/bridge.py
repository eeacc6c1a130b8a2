"""The shell's end of the bridge: checks what pages send, and keeps their views fresh. Imports no Qt.

`Bridge.receive` runs on the window thread and never waits. Views are drawn on the runtime's worker.
"""

import itertools
import logging
import math
import time
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Union

import msgspec

from fangcun.game.features import PAGE_COMMANDS
from fangcun.game.game import Game
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Event
from fangcun.runtime.runtime import Runtime
from fangcun.viewkit.screen import Screen
from fangcun.views.context import ViewContext
from fangcun.views.pet.screens import PET_SCREENS
from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.page import Page, Subscription
from fangcun_desktop.bridge.requests.runner import RequestRunner
from fangcun_desktop.settings.preferences import Preferences

log = logging.getLogger(__name__)

MAX_MESSAGE_LENGTH = 2 * 1024 * 1024
"""The longest message that a page sends holds the island's portrait."""
MAX_SUBSCRIPTIONS = 64
LONGEST_SUSPENSE_S = 20
CATCH_UP_DRAWN_EVERY_S = 1
"""Drawing after every slice would lengthen the wait, and be too quick to read."""

_ANY_COMMAND: Any = Union[PAGE_COMMANDS]  # noqa: UP007


class Bridge:
    def __init__(self, runtime: Runtime, preferences: Preferences) -> None:
        self.pages: list[Page] = []
        self.surroundings = protocol.Surroundings()
        self.requests = RequestRunner(runtime, preferences)
        self.commanded_at = -math.inf
        """When a page last sent a command, on the monotonic clock."""
        self._focus: protocol.FocusLeft | None = None
        self._runtime = runtime
        self._preferences = preferences
        self._drawn_at = -math.inf
        self._numbers = itertools.count(1)

    def receive(self, page: Page, text: str) -> protocol.ShellAction | None:
        """Handle one message. An action is returned for the shell to carry out; nonsense is logged."""
        try:
            if len(text) > MAX_MESSAGE_LENGTH:
                raise ValueError(f"it is longer than {MAX_MESSAGE_LENGTH} characters")
            message: protocol.FromPage = msgspec.json.decode(text, type=protocol.FromPage)
            match message:
                case protocol.PageHello():
                    self._on_hello(page)
                case protocol.PageSubscribe():
                    self._subscribe(page, message)
                case protocol.PageUnsubscribe():
                    page.subscriptions.pop(message.id, None)
                case protocol.PageCommand():
                    self._command(page, message)
                case protocol.PageSuspense():
                    self._set_suspense(page, message.on)
                case protocol.PageRequest():
                    self.requests.start(message, page.send)
                case protocol.PageAction():
                    return message.action
        except (ValueError, msgspec.MsgspecError, RecursionError) as error:
            log.warning("Ignored a message from a page: %s", error)
        return None

    def refresh(self) -> None:
        """Redraw soon, without waiting for a tick."""
        self._runtime.call(lambda game: self._draw(game, self._visible_pages()), waits=False)

    def share_settings(self) -> None:
        for page in self.pages:
            if page.loaded:
                self._send_settings(page)
        self.refresh()

    def share_focus(self, left: protocol.FocusLeft | None, finished: bool = False) -> None:
        self._focus = left
        for page in self.pages:
            if page.loaded:
                page.send(protocol.ShellFocus(left, finished))

    def publish(self, game: Game, events: Sequence[Event]) -> None:
        """Send fresh views and new events to the visible pages.

        Runs on the worker, after each tick or command. A page that waits for a reply is served alone, and
        the others after that reply.
        """
        pages, told = self._visible_pages(), self._with_headlines(events)
        for page in tuple(self.pages):
            page.untold = page.untold + told if page in pages else []
        if not self._runtime.status.progress:
            self._serve(game, [page for page in pages if page.unanswered] or pages)
        elif time.monotonic() - self._drawn_at >= CATCH_UP_DRAWN_EVERY_S:
            self._serve(game, pages)

    def _serve_all_but(self, answered: Page, game: Game) -> None:
        self._serve(game, [page for page in self._visible_pages() if page is not answered])

    def _serve(self, game: Game, pages: list[Page]) -> None:
        self._draw(game, pages)
        for page in pages:
            if page.untold and not self._in_suspense():
                page.send(protocol.ShellEvents(page.untold))
                page.untold = []

    def _set_suspense(self, page: Page, on: bool) -> None:
        page.suspense_until = time.monotonic() + LONGEST_SUSPENSE_S if on else -math.inf
        if not on:
            self._runtime.call(lambda game: self.publish(game, ()), waits=False)

    def _in_suspense(self) -> bool:
        """Whether a page is revealing a draw.

        Views and events are held back meanwhile, so as not to spoil it.
        """
        return any(page.suspense_until > time.monotonic() for page in self._visible_pages())

    def _on_hello(self, page: Page) -> None:
        """Send a page that has just loaded everything that it needs to start."""
        page.unload()
        page.loaded = True
        if page.frame:
            page.send(page.frame)
        self._send_settings(page)
        if self._focus:
            page.send(protocol.ShellFocus(self._focus))
        if page.destination is not None:
            page.navigate(page.destination)

    def _send_settings(self, page: Page) -> None:
        translator = self._preferences.translator
        language = translator.edition
        texts = None if page.language == language else translator.catalog
        page.language = language
        settings, dark = self._preferences.settings, self._preferences.dark
        page.send(protocol.ShellSettings(settings, language, texts, self.surroundings, dark))
        if texts:  # a view in the new language may have overtaken its catalog, so each is sent again
            for subscription in page.subscriptions.values():
                subscription.sent = b""

    def _subscribe(self, page: Page, request: protocol.PageSubscribe) -> None:
        screen = _screen_named(request.screen)
        if len(page.subscriptions) >= MAX_SUBSCRIPTIONS:
            raise ValueError(f"a page may hold {MAX_SUBSCRIPTIONS} subscriptions")
        params = msgspec.convert(request.params, screen.params_type)
        page.subscriptions[request.id] = Subscription(request.screen, params)
        self.refresh()

    def _command(self, page: Page, request: protocol.PageCommand) -> None:
        def refuse(reason: str) -> None:
            page.send(protocol.ShellReply(request.id, reason, []))

        def reply(outcome: Future[list[Event]]) -> None:
            try:
                page.send(protocol.ShellReply(request.id, None, self._with_headlines(outcome.result())))
            except Refused as refused:
                refuse(self._preferences.translator.say(refused.reason))
            except Exception:
                log.exception("The command %r failed", command)
                refuse(self._preferences.translator.text("shell.command_failed"))
            page.unanswered.discard(token)
            self._runtime.call(partial(self._serve_all_but, page), waits=False)

        try:
            command = msgspec.convert(request.command, _ANY_COMMAND)
        except msgspec.ValidationError as error:
            refuse(self._preferences.translator.text("shell.bad_command", cause=str(error)))
        else:
            self.commanded_at, token = time.monotonic(), object()
            page.unanswered.add(token)
            outcome = self._runtime.apply(command, save_at_once=self._in_suspense(), waits="briefly")
            outcome.add_done_callback(reply)

    def _visible_pages(self) -> list[Page]:
        return [page for page in tuple(self.pages) if page.visible and page.loaded]

    def _draw(self, game: Game, pages: list[Page]) -> None:
        """Draw each subscribed view, and send those that have changed."""
        runtime, self._drawn_at = self._runtime, time.monotonic()
        context = ViewContext(
            game,
            self._preferences.translator,
            runtime.absence,
            runtime.status,
            calendar=runtime.calendar,
            packs=runtime.shelf.packs,
        )
        for page in pages:
            # A copy, since the window thread may subscribe meanwhile.
            for key, subscription in page.subscriptions.copy().items():
                if subscription.sent and self._in_suspense():
                    continue
                try:
                    view = msgspec.json.encode(
                        _screen_named(subscription.screen).draw(context, subscription.params)
                    )
                except Exception:
                    # One broken screen must neither stop the others nor fill the log on every tick.
                    if not subscription.failed:
                        log.exception("Could not draw the screen %s", subscription.screen)
                    subscription.failed = True
                    continue
                if view != subscription.sent:
                    subscription.sent = view
                    page.send(protocol.ShellView(key, next(self._numbers), msgspec.Raw(view)))

    def _with_headlines(self, events: Sequence[Event]) -> list[protocol.ToldEvent]:
        translator = self._preferences.translator
        return [
            protocol.ToldEvent(event, translator.say(headline) if (headline := event.headline()) else None)
            for event in events
        ]


def _screen_named(name: str) -> Screen[ViewContext]:
    if name in PET_SCREENS:
        return PET_SCREENS[name]
    from fangcun.views.screens import SCREENS  # they take megabytes, and the pet may never need them

    if name not in SCREENS:
        raise ValueError(f"there is no screen {name[:80]!r}")
    return SCREENS[name]

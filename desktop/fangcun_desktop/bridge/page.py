"""The shell's record of one window's page: what it has loaded, and what it subscribes to."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from fangcun.viewkit.view import Params
from fangcun_desktop.bridge import protocol


@dataclass
class Subscription:
    """A page's request to be kept up to date with one screen."""

    screen: str
    params: Params
    sent: bytes = b""
    """The view that was last sent, as JSON. An identical one is not sent again."""
    failed: bool = False


@dataclass(eq=False)
class Page:
    """One window's page. `write` may be called on any thread, and must keep messages in order."""

    write: Callable[[str], None]
    on_unload: Callable[[], None] = lambda: None
    """Called on the window thread when the page has gone or has loaded afresh."""
    visible: bool = False
    loaded: bool = False
    language: str | None = None
    """The language of the catalog that the page was last sent."""
    destination: str | None = None
    """The screen to show as soon as it has loaded."""
    frame: protocol.ShellFrame | None = None
    subscriptions: dict[int, Subscription] = field(default_factory=dict)
    suspense_until: float = -math.inf
    """Until this time on the monotonic clock, the page is revealing a draw."""
    unanswered: set[object] = field(default_factory=set)
    """A token for each of its commands that has no reply yet."""
    untold: list[protocol.ToldEvent] = field(default_factory=list)
    """The events that it is still to be sent. Only the worker touches them."""

    def send(self, message: protocol.ToPage) -> None:
        self.write(msgspec.json.encode(message).decode())

    def set_frame(self, frame: protocol.ShellFrame) -> None:
        if frame != self.frame:
            self.frame = frame
            if self.loaded:
                self.send(frame)

    def navigate(self, screen: str) -> None:
        self.destination = None if self.loaded else screen
        if self.loaded:
            self.send(protocol.ShellNavigate(screen))

    def unload(self) -> None:
        self.loaded, self.language, self.subscriptions = False, None, {}
        self.suspense_until = -math.inf
        self.on_unload()

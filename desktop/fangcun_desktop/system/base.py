"""What the shell asks of an operating system, beyond what Qt does alike on all of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol

from fangcun_desktop.settings.hotkey import Hotkey

Callback = Callable[[], None]
"""A function that the system may call on any thread."""

Bounds = tuple[int, int, int, int]
"""The x, y, width and height of a window, with its frame and without its shadow."""


class LoginItem(Protocol):
    """The system's entry for starting at login.

    The game keeps no copy, since the player can also change it in the system's settings.
    """

    def is_on(self) -> bool: ...

    def turn_on(self, command: Sequence[str]) -> None:
        """Run `command` at login. This and `turn_off` raise `OSError` if the system refuses."""

    def turn_off(self) -> None: ...


class NotificationService(Protocol):
    """The desktop's notification service. Its calls may block."""

    def show(self, application: str, title: str, body: str, on_click: Callback) -> bool:
        """Show plain text. False if nothing answered."""

    def withdraw(self) -> None:
        """Take back what is still on the screen."""


class WindowBounds(Protocol):
    """Where the desktop's windows are. Nothing here may read a title or what a window shows."""

    in_device_pixels: bool
    """Otherwise the bounds are in the same units as Qt's."""

    def front_to_back(self) -> list[int]: ...

    def bounds(self, window: int) -> Bounds | None:
        """None unless it is an ordinary window that is on show: not a dock, a menu or the pet."""


class System(ABC):
    login_item: LoginItem
    notifications: NotificationService | None = None
    """None where the tray icon's messages are the system's own notifications."""
    poll_interval_ms = 2000
    """How often to poll `fullscreen_elsewhere`. A system on which that is costly sets a longer interval."""

    def has_display(self) -> bool:
        return True

    def has_compositor(self) -> bool:
        """Windows and macOS always composite."""
        return True

    def environment(self) -> dict[str, str]:
        """Defaults for the variables that Qt reads as it starts."""
        return {}

    def lend_keyboard(self, menu_id: int) -> Callback:
        """Call it before a menu opens, and call the result as it closes.

        Most systems return the keyboard to the window that had it by themselves.
        """
        return lambda: None

    @abstractmethod
    def release_memory(self) -> None:
        """Hand the allocator's free pages back to the system."""

    @abstractmethod
    def configure_pet_window(self, window_id: int) -> None:
        """Mark the pet as part of the desktop, so that it stays out of the taskbar.

        Called each time it appears.
        """

    @abstractmethod
    def fullscreen_elsewhere(self) -> bool:
        """Whether the program in front fills a screen. The game's own windows never do."""

    @abstractmethod
    def window_bounds(self) -> WindowBounds | None:
        """None where the desktop does not tell."""

    @abstractmethod
    def set_hotkey(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        """Give up the last hotkey and claim this one. False if the system refuses it."""

"""What the shell asks of an operating system, beyond what Qt does alike on all of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol

from fangcun_desktop.settings.hotkey import Hotkey

Callback = Callable[[], None]
"""May be called on any thread."""


class LoginItem(Protocol):
    """The system's own record is the only one, since the player can also change it there."""

    def is_on(self) -> bool: ...

    def turn_on(self, command: Sequence[str]) -> None:
        """Raises `OSError`, as does `turn_off`."""

    def turn_off(self) -> None: ...


class NotificationService(Protocol):
    """Its calls may block."""

    def show(self, application: str, title: str, body: str, on_click: Callback) -> bool:
        """Show plain text. False if nothing answered."""

    def withdraw(self) -> None:
        """Take back what is still on the screen."""


class System(ABC):
    login_item: LoginItem
    notifications: NotificationService | None = None
    """None where the tray icon's messages are the system's own notifications."""
    poll_interval_ms = 2000
    """How often it is cheap to ask `fullscreen_elsewhere` and `has_compositor`."""

    def has_display(self) -> bool:
        return True

    def has_compositor(self) -> bool:
        """Windows and macOS always composite."""
        return True

    def environment(self) -> dict[str, str]:
        """Defaults for the variables that Qt reads as it starts."""
        return {}

    @abstractmethod
    def release_memory(self) -> None:
        """Hand the allocator's free pages back to the system."""

    @abstractmethod
    def configure_pet_window(self, window_id: int) -> None:
        """Make the pet a fixture of the desktop, not a task. Called each time it has appeared."""

    @abstractmethod
    def fullscreen_elsewhere(self) -> bool:
        """Whether the program in front fills a screen. The game's own windows never do."""

    @abstractmethod
    def set_hotkey(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        """Give up the last hotkey and claim this one. False if the system refuses it."""

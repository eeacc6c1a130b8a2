"""What the shell asks of an operating system, beyond what Qt does alike on all of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from fangcun_desktop.settings.hotkey import Hotkey

Callback = Callable[[], None]
"""A function that the system may call on any thread."""

Bounds = tuple[int, int, int, int]
"""The x, y, width and height of a window, with its frame and without its shadow."""

Limit = Literal["no_hotkey", "x11_hotkey", "desktop_hotkey", "no_fullscreen", "x11_fullscreen", "no_placing"]
"""Something that this desktop cannot do. Settings explains each with the message `settings.limit.<name>`."""


class LoginItem(Protocol):
    """The system's entry for starting at login.

    The game keeps no copy, since the player can also change it in the system's settings.
    """

    def is_on(self) -> bool: ...

    def command(self) -> list[str]:
        """What the entry runs. Empty if there is none, or it cannot be read."""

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
    tray_click_opens_menu = False
    """Whether any click on the tray icon opens its menu, and so must do nothing else."""
    click_through_spoils_window = False
    """Whether a window that has let clicks through takes them on its whole rectangle ever after."""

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

    def overrides(self) -> dict[str, str]:
        """Variables that Qt must see in place of the session's own."""
        return {}

    def limits(self) -> tuple[Limit, ...]:
        return ()

    def restarts_unseen(self) -> bool:
        """Whether the program can start afresh without the system showing or asking the player anything."""
        return True

    def is_showing_desktop(self) -> bool:
        """Whether the player has put every window aside, on a desktop that minimises the pet with them."""
        return False

    def bring_to_this_workspace(self, window_id: int) -> None:  # noqa: B027
        """Needed only where activating a window on another workspace does not show it."""

    def on_reopen(self, callback: Callback) -> None:  # noqa: B027
        """Needed only where opening the game again starts no second process."""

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

"""What the shell asks of an operating system, beyond what Qt does alike on all of them."""

from abc import ABC, abstractmethod


class System(ABC):
    def has_display(self) -> bool:
        return True

    def environment(self) -> dict[str, str]:
        """Defaults for the variables that Qt reads as it starts."""
        return {}

    @abstractmethod
    def settle_pet(self, window_id: int) -> None:
        """Make the pet a fixture of the desktop, not a task. Called each time it has appeared."""

    def notify(self, application: str, title: str, body: str) -> bool:
        """Show plain text as a notification; may block. False leaves it to the tray icon."""
        return False

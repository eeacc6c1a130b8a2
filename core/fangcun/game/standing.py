"""How a running game stands with the clock and its files. None of it is saved."""

from typing import NamedTuple

from fangcun.kernel.messages import Message


class Standing(NamedTuple):
    progress: tuple[int, int] | None = None
    """The milliseconds played, and in all, of a catch-up that is taking long."""
    doubted_ms: int | None = None
    """A gap so long that the game waits to hear whether the clock is right."""
    warning: Message | None = None
    """Saving fails, or the rules have."""
    fallback: Message | None = None
    """Why a backup was loaded."""

"""Notices that the web engine can start no more pages, as when its helper processes have been ended."""

from fangcun_desktop.windows.manager import WindowManager

PATIENCE = 5
"""For how many polls a window may show with no process behind its page. A reload takes less than one."""
PATIENCE_AT_START = 30


class EngineWatch:
    """Counts polls and not seconds, so that a computer's sleep is not taken for a wait."""

    def __init__(self, windows: WindowManager) -> None:
        self._windows = windows
        self._patience = PATIENCE_AT_START
        self._empty_polls = 0

    @property
    def is_dead(self) -> bool:
        return self._empty_polls >= self._patience

    def poll(self) -> None:
        shown = [window for window in self._windows.windows.values() if window.shown]
        if any(window.page.loaded for window in shown):
            self._patience = PATIENCE
        empty = any(not window.has_process for window in shown)
        self._empty_polls = self._empty_polls + 1 if empty else 0

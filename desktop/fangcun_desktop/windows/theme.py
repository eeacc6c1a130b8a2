"""Light or dark: what the system prefers, and the colours of the few things that Qt draws for the game."""

from collections.abc import Callable
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from fangcun_desktop.settings.preferences import Preferences

LIGHT = {"paper": "#fff3d6", "text": "#1f2a44", "ink": "#3b2a2a", "rule": "#e8a577", "title": "#b6411f"}
DARK = {"paper": "#232d4b", "text": "#f4ecd8", "ink": "#8f98bb", "rule": "#5b6896", "title": "#ffb08c"}


def style_sheet(template: str, dark: bool) -> str:
    return Template(template).substitute(DARK if dark else LIGHT)


def follow_system(preferences: Preferences, on_change: Callable[[], None]) -> None:
    """Keep `preferences.system_is_dark` up to date. A desktop that states no preference counts as light."""

    def note(scheme: Qt.ColorScheme) -> None:
        preferences.system_is_dark = scheme == Qt.ColorScheme.Dark

    hints = QGuiApplication.styleHints()
    note(hints.colorScheme())
    hints.colorSchemeChanged.connect(note)
    hints.colorSchemeChanged.connect(lambda _: on_change())

"""Every window that the shell can open, one row each."""

from dataclasses import dataclass
from pathlib import Path

from fangcun.sidegames.registry import SIDE_GAMES

PAGES = Path(__file__).resolve().parents[1] / "pages"


@dataclass(frozen=True)
class WindowKind:
    name: str
    """Also the folder of its page, its key among the remembered positions, and a `screen` that opens it."""
    title: str
    """A message key."""
    size: tuple[int, int]
    """The least room that its page is laid out for, in CSS pixels."""
    roomy_size: tuple[int, int] | None = None
    """The room that its page makes good use of, if that is more."""
    parent_folder: str = ""
    """Where its page's folder is, under `web/`."""

    def size_at(self, zoom: float) -> tuple[int, int]:
        return round(self.size[0] * zoom), round(self.size[1] * zoom)

    @property
    def page(self) -> Path:
        return PAGES / self.parent_folder / self.name / "index.html"


PET = WindowKind("pet", "game.title", (380, 380))
MAIN_PANEL = WindowKind("panel", "shell.window.panel", (960, 692), (1240, 800))

PANELS: tuple[WindowKind, ...] = (
    MAIN_PANEL,
    *(
        WindowKind(game.id, game.window.title, game.window.size, parent_folder="sidegames")
        for game in SIDE_GAMES
    ),
)
"""In the order of the tray's menu."""


def panel_for(screen: str | None) -> WindowKind:
    """A screen with no window of its own is a tab of the main panel."""
    return next((kind for kind in PANELS if kind.name == screen), MAIN_PANEL)

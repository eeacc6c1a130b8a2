"""The real program on the data folder given, except that its clock gains a second with each pet view drawn.

The number of those views that changed, and so were sent, is kept in the folder's file `views`.
"""

import sys
from pathlib import Path
from unittest.mock import patch

from fangcun.runtime.clock import Clock
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext
from fangcun.views.pet.screens import PET_SCREENS
from fangcun_desktop.cli import main

REPORT_EVERY = 100


class Hurry:
    def __init__(self, folder: Path) -> None:
        self.gained_ms = 0
        self._folder, self._draw = folder, PET_SCREENS["pet"].draw
        self._sent = 0
        self._last: View | None = None

    def draw(self, context: ViewContext, params: Params) -> View:
        view = self._draw(context, params)
        self.gained_ms += 1000
        if view != self._last:
            self._last = view
            self._sent += 1
            if self._sent % REPORT_EVERY == 0:
                (self._folder / "views.new").write_text(str(self._sent))
                (self._folder / "views.new").replace(self._folder / "views")
        return view


if __name__ == "__main__":
    hurry, wall_ms = Hurry(Path(sys.argv[1])), Clock.wall_ms
    sys.argv.insert(1, "--data-dir")
    with (
        patch.object(PET_SCREENS["pet"], "draw", hurry.draw),
        patch.object(Clock, "wall_ms", lambda clock: wall_ms(clock) + hurry.gained_ms),
    ):
        sys.exit(main())

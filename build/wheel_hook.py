"""Builds the pages, fonts and Simplified Chinese whenever a wheel or an sdist is made from a checkout."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PagesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # Only an sdist has this file. It carries the pages ready-made, so installing it needs no Node.js.
        if (root / "PKG-INFO").exists():
            return
        sys.path[:0] = [str(root / "build"), str(root / "core")]
        from generators import pages, side_games
        from tasklib import node
        from tasklib.process import TaskError

        try:
            node.install()
            side_games.generate()
            pages.generate()
        except TaskError as error:
            sys.exit(f"error: {error}")

"""Writes web/generated/sideGames.ts: the list of side games that the panel and the pet offer."""

import json

from fangcun.sidegames.registry import SIDE_GAMES
from tasklib.project import GENERATED
from tasklib.stamps import write


def generate() -> None:
    rows = json.dumps([{"id": game.id, "label": game.window.button} for game in SIDE_GAMES])
    write(
        GENERATED / "sideGames.ts",
        f"// Made by build/generators/side_games.py.\n\nexport const SIDE_GAMES = {rows} as const;\n",
    )

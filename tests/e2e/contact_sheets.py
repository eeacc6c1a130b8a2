"""Watches the real pet for three minutes at each given day of play, and writes a sheet with a row a minute.

usage: python -m tests.e2e.contact_sheets FOLDER [DAY...]
"""

import sys
import time
from pathlib import Path

from PIL import Image

from fangcun import Game
from fangcun.kernel.clock import DAY
from tests.e2e.pictures import posing
from tests.playing import unguided
from tests.saves.aged import sect_at

DAYS = 0, 14, 200
MINUTES, A_MINUTE = 3, 5
KEPT = {3: "day_3", 14: "day_14", 25: "day_25", 60: "day_60"}


def sect_on(day):
    """The latest kept sect that is no older, left to its stewards for the days that remain."""
    start = max((age for age in KEPT if age <= day), default=None)
    game = sect_at(KEPT[start]) if start else unguided(Game.new(1))
    game.advance(max(0, day * DAY - game.now))
    return game


def contact_sheet(game):
    with posing(game) as app:
        app.desktop.xdotool("mousemove", 0, 0)
        *_, width, height = app.box()
        sheet, started = Image.new("RGB", (A_MINUTE * width, MINUTES * height)), time.monotonic()
        for shot in range(MINUTES * A_MINUTE):
            time.sleep(max(0, started + (shot + 1) * 60 / A_MINUTE - time.monotonic()))
            sheet.paste(app.picture(window="pet"), (shot % A_MINUTE * width, shot // A_MINUTE * height))
        return sheet


if __name__ == "__main__":
    if len(sys.argv) < 2 or not all(day.isdecimal() for day in sys.argv[2:]):
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for day in map(int, sys.argv[2:] or DAYS):
        contact_sheet(sect_on(day)).save(path := folder / f"day_{day}.png")
        print(path)

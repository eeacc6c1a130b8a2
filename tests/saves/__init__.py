"""Saves and clocks for the tests of storage, the runtime and the command line."""

import json
import threading
import time

from fangcun import BuyLevels, Game, Pat
from fangcun.content.halls.halls import HALLS
from fangcun.kernel.clock import HOUR
from fangcun.runtime.clock import Clock
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import Save, encode
from fangcun.text.translator import Translator
from tests.playing import digest, plenty, sect_with

MORNING = 1_769_846_400_000
"""2026-01-31T08:00:00.000Z"""


class HandClock(Clock):
    """A clock that moves only when the test calls `run`."""

    def __init__(self, wall=MORNING):
        self.wall, self.steady = wall, 0
        self._turning = threading.RLock()

    def wall_ms(self):
        return self.wall

    def steady_ms(self):
        return self.steady

    def both(self):
        with self._turning:
            return super().both()

    def run(self, ms):
        with self._turning:
            self.wall += ms
            self.steady += ms


def played(seed=7):
    """A sect that is an hour old, with a purchase made and a timer running."""
    game = Game.new(seed)
    game.advance(HOUR)
    game.apply(BuyLevels("herb_field", 1))
    game.apply(Pat())
    return game


def digest_after(ms):
    """The digest of the sect from `played` after it has been left alone for `ms`."""
    game = played()
    game.advance(ms)
    return digest(game)


def late_sect():
    """A sect in the last realm, with every hall built and every store stocked."""
    game = sect_with(qi="1e60", realm=5, levels=dict.fromkeys(HALLS, 50), items=plenty(), unlocks="all")
    game.advance(HOUR)
    return game


def saved_folder(path, game=None, saved_at=MORNING):
    folder = DataFolder.locate(path)
    folder.root.mkdir(parents=True, exist_ok=True)
    folder.save.write_bytes(encode(Save(game or played(), saved_at)))
    return folder


def edited(path, value):
    """The bytes of a save of `played()`, with the value at a dotted path replaced."""
    document = node = json.loads(encode(Save(played(), MORNING)))
    *parents, last = path.split(".")
    for name in parents:
        node = node[int(name) if isinstance(node, list) else name]
    node[last] = value
    return json.dumps(document).encode()


def by_a_newer_version(data):
    return json.dumps(json.loads(data) | {"written_by": "10.0.0"}).encode()


def files_under(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file() and path.suffix != ".lock"}


def in_english(reason):
    return Translator("en").say(reason)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)

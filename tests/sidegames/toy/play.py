"""Plays the toy game in a copy of the core that has it, and prints what it saw as JSON.

Its arguments are a save from before the toy game was added, and a folder for the pages' generated files.
"""

import sys
from pathlib import Path

import msgspec

from fangcun import Game
from fangcun.content.listing import listing
from fangcun.game.state import GameState
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.text.translator import Translator
from fangcun.views.record.topics import kind_of
from fangcun_desktop.windows.kinds import PANELS, panel_for
from generators import contract, side_games
from tests.views.contexts import view

old_save, generated = map(Path, sys.argv[1:])
coin = next(each for each in SIDE_GAMES if each.id == "coin")
game = Game(msgspec.json.decode(old_save.read_bytes(), type=GameState))


def play_once():
    tokens, commands = game.state.purse.tokens, coin.load_bots()["sensible"](coin.state_in(game.state), 1)
    events = [event for command in commands for event in game.apply(command)]
    return {"events": events, "tokens": game.state.purse.tokens - tokens, "view": view(game, "coin", "en")}


first_view = view(game, "coin", "en")
wins = [play_once(), play_once()]
saved = msgspec.json.encode(game.state)
loaded = Game(msgspec.json.decode(saved, type=GameState))
window = panel_for("coin")
contract.GENERATED = side_games.GENERATED = generated
contract.generate()
side_games.generate()
seen = {
    "first_view": first_view,
    "wins": wins,
    "saved": msgspec.Raw(saved),
    "loaded_view": view(loaded, "coin", "en"),
    "achievements": view(loaded, "achievements", "en"),
    "listed": [achievement for achievement, _ in listing()["achievements"]],
    "handbook": view(loaded, "handbook", "en", at="@coin"),
    "chronicle": kind_of("coin_won")[:2],
    "window": [Translator("en").text(window.title), window.size, window.page.parts[-3:]],
    "tray": [Translator("en").text(f"shell.menu.{kind.name}") for kind in PANELS],
}
sys.stdout.buffer.write(msgspec.json.encode(seen))

"""What every game in the list of side games must do."""

import subprocess
import sys
from pathlib import Path

import pytest

from fangcun import Game
from fangcun.game.rewards import WinPaid
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.text.catalog import texts

PAGES = Path(__file__).parents[2] / "web" / "sidegames"

every_game = pytest.mark.parametrize("side_game", SIDE_GAMES, ids=lambda each: each.id)


@every_game
def test_its_sensible_bot_wins_the_prize_through_the_sect(side_game):
    game, bot = Game.new(1), side_game.load_bots()["sensible"]
    commands = (command for seed in range(20) for command in bot(side_game.state_in(game.state), seed))
    paid = next(event for command in commands for event in game.apply(command) if type(event) is WinPaid)
    assert paid == WinPaid(side_game.id, side_game.prize.tokens, side_game.prize.chest)


@every_game
def test_it_has_a_page_an_icon_and_names(side_game):
    assert {"index.html", "icon.svg"} <= {path.name for path in (PAGES / side_game.id).iterdir()}
    assert {side_game.window.title, side_game.window.button, f"shell.menu.{side_game.id}"} <= texts().keys()


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("fangcun.game.game", {"bots", "views"}), ("fangcun_desktop.bridge.bridge", {"bots", "handbook"})],
)
def test_what_is_not_needed_yet_is_not_loaded(module, unwanted):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ours = [name for name in loaded if name.startswith("fangcun.sidegames.")]
    assert ours
    assert [name for name in ours if unwanted & {*name.split(".")}] == []

"""A third side game needs only its own package and its entry in the list.

The toy game in `toy/coin` is added to a copy of the core, and `toy/play.py` plays it in a new process.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from fangcun import Game
from fangcun.kernel.content_files import PACKAGE

ROOT = Path(__file__).parents[2]
TOY = Path(__file__).with_name("toy")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("third_game")


@pytest.fixture(scope="module")
def seen(folder):
    side_games = shutil.copytree(PACKAGE, folder / "fangcun") / "sidegames"
    shutil.copytree(TOY / "coin", side_games / "coin")
    source = (side_games / "registry.py").read_text("utf-8")
    source = source.replace("\nSIDE_GAMES", "from fangcun.sidegames.coin.game import COIN\n\nSIDE_GAMES")
    (side_games / "registry.py").write_text(source.replace(",\n)", ",\n    COIN,\n)"), "utf-8")

    (folder / "old.json").write_bytes(msgspec.json.encode(Game.new(1).state))
    path = os.pathsep.join(map(str, (folder, ROOT, ROOT / "build")))
    played = subprocess.run(
        [sys.executable, TOY / "play.py", folder / "old.json", folder],
        env=os.environ | {"PYTHONPATH": path},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(played.stdout)


def test_it_plays_in_a_sect_that_was_saved_before_it_existed(seen):
    assert seen["first_view"] == {"score": "Heads: 0", "paid_wins_left": 1}
    assert [win["view"]["score"] for win in seen["wins"]] == ["Heads: 1", "Heads: 2"]


def test_it_is_saved_under_its_id_and_loads_again(seen):
    assert seen["saved"]["coin"] == {"heads": 2}
    assert seen["loaded_view"] == {"score": "Heads: 2", "paid_wins_left": 0}


def test_it_pays_its_prize_up_to_the_daily_limit(seen):
    paid = [[event for event in win["events"] if event["type"] == "win_paid"] for win in seen["wins"]]
    assert paid == [[{"type": "win_paid", "side_game": "coin", "tokens": 7, "chest": None}], []]
    assert seen["wins"][0]["tokens"] == 7


def test_its_achievement_is_earned_and_shown_in_its_own_group(seen):
    assert {"type": "achievement_earned", "achievement": "two_heads"} in seen["wins"][1]["events"]
    assert seen["wins"][1]["tokens"] == 3
    (card,) = (card for card in seen["achievements"]["cards"] if card["field"] == "coin")
    assert (card["name"], card["icon"], bool(card["earned"])) == ("Two Heads", "coin", True)
    assert seen["achievements"]["fields"][-1] == {"id": "coin", "progress": {"share": 1, "text": "1/1"}}
    assert "two_heads" in seen["listed"]


def test_it_has_a_chapter_of_the_handbook_and_a_place_in_the_chronicle(seen):
    (paragraph,) = seen["handbook"]["entry"]["paragraphs"]
    assert "".join(span["text"] for span in paragraph) == "A coin has 2 sides. Heads pays 7 fate tokens."
    assert [chapter["id"] for chapter in seen["handbook"]["chapters"]][-3:-1] == ["thunderstone", "coin"]
    assert seen["chronicle"] == ["games", "coin"]


def test_it_has_a_window_and_a_line_in_the_tray(seen):
    assert seen["window"] == ["Coin Toss", [400, 300], ["sidegames", "coin", "index.html"]]
    assert seen["tray"][-1] == "Coin Toss"


@pytest.mark.usefixtures("seen")
def test_the_pages_are_given_its_button_and_its_types(folder):
    assert '{"id": "coin", "label": "tab.coin"}' in (folder / "sideGames.ts").read_text("utf-8")
    types = (folder / "types.ts").read_text("utf-8")
    assert [name for name in ("CoinView", "coin_toss", "coin_won", "tab.coin") if name not in types] == []

"""The same play gives the same bytes, whatever Python's hash seed is."""

import os
import subprocess
import sys

from tests.saves.keep import FOLDER

PLAY = """
import sys
import msgspec
from fangcun import Game
from fangcun.bots.simulation import BOTS, simulate
from fangcun.kernel.clock import HOUR
from tests.saves.aged import sect_at

for game in (Game.new(1), sect_at("day_14")):
    simulate(game, HOUR, BOTS["active"]())
    sys.stdout.buffer.write(msgspec.json.encode(game.state))
"""


def played(hash_seed):
    env = os.environ | {"PYTHONPATH": str(FOLDER.parents[1]), "PYTHONHASHSEED": hash_seed}
    return subprocess.check_output([sys.executable, "-c", PLAY], env=env)


def test_the_order_of_saved_keys_does_not_follow_the_hash_seed():
    assert len({played(hash_seed) for hash_seed in "123"}) == 1

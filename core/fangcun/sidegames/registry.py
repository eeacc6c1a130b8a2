"""The one list of side games. Their order here is their order in every menu."""

from typing import Any

from fangcun.sidegames.dice.game import DICE
from fangcun.sidegames.side_game import SideGame
from fangcun.sidegames.thunderstone.game import THUNDERSTONE

SIDE_GAMES: tuple[SideGame[Any, Any], ...] = (
    DICE,
    THUNDERSTONE,
)

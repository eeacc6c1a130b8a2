"""方寸仙門, the game itself. The names exported here are public; every module below is internal."""

from fangcun.game.game import Game
from fangcun.kernel.messages import Refused
from fangcun.kernel.notation import format_number
from fangcun.sect.duties import Assign
from fangcun.sect.halls import BuyLevels
from fangcun.sect.pats import Pat

__all__ = ["Assign", "BuyLevels", "Game", "Pat", "Refused", "format_number"]

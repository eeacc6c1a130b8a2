"""方寸仙門, the game itself. The names exported here are public; every module below is internal."""

from fangcun.game.game import Game
from fangcun.kernel.messages import Refused
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.disciples.pats import Pat
from fangcun.sect.halls.levels import BuyLevels
from fangcun.text.notation import format_number

__all__ = ["Assign", "BuyLevels", "Game", "Pat", "Refused", "format_number"]

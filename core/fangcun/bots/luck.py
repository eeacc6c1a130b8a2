"""How bots use fate. All of them take what is free, and a thoughtful one also stakes its bonuses."""

from fangcun.fate.chests import OpenChests
from fangcun.fate.talismans import DrawTalismans, EquipTalismans, best_talismans
from fangcun.fate.tribulation import SetUnattendedRolls
from fangcun.fate.wheel import SpinWheel
from fangcun.game.game import Game

_BEST_ROLLS = 3
"""A fourth roll would triple the stake at one chance in three, which gains nothing on average."""


def collect(game: Game) -> None:
    fate = game.fate
    while fate.state.spins:
        game.apply(SpinWheel())
    if any(fate.purse.chests):
        game.apply(OpenChests())
    if fate.purse.tokens >= 10:
        while fate.purse.tokens >= 10:
            game.apply(DrawTalismans(10))
        game.apply(EquipTalismans(best_talismans(fate)))


def stake_bonuses(game: Game) -> None:
    fate = game.fate
    if fate.state.unattended_rolls != _BEST_ROLLS:
        game.apply(SetUnattendedRolls(_BEST_ROLLS))

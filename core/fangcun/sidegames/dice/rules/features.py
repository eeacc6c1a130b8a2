"""The dice game's rules, for `game/` to mount and for bots to play without a sect."""

from fangcun.sidegames.dice.rules import checks, runs, shop, throwing

FEATURES = (checks.feature, runs.feature, throwing.feature, shop.feature)

"""The features of commissions."""

from fangcun.game.commissions import board, chaining, checks

COMMISSION_FEATURES = (checks.feature, board.feature, chaining.feature)

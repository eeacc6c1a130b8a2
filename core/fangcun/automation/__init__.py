"""Stewards and rules, which choose the player's own commands for `game/` to apply. Internal."""

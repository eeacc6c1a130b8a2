"""Freezes the game, and wraps it in each system's package."""

"""Runs the game's Windows build on Linux, through Wine."""

"""The dice game's tables and text."""

"""The player's choices on this machine."""

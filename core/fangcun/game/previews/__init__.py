"""What a command would do, found by carrying it out on a copy of the game."""

"""What companions remember of the rest of the game."""

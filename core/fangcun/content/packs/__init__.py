"""What a pack may hold, and the checks that each of its rows passes, as the game's own rows do."""

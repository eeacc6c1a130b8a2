"""King of Cheats, the dice game. It knows nothing of the sect."""

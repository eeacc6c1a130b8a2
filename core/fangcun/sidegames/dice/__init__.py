"""King of Cheats, the dice game."""

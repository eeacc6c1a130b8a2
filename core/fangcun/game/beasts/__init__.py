"""Spirit beasts, which hatch from the eggs that the player warms and then tend halls."""

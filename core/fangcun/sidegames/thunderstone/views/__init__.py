"""The Thunderstone window: the lobby, and the table as a player may see it."""

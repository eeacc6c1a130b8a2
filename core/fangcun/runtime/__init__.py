"""The only wall clock: it owns the running game and keeps it saved. Internal."""

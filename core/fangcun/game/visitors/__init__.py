"""Visitors come, wait, and are answered by the player or seen to by the doorkeeper."""

"""Visitors: who comes to the island, what they say and what they offer."""

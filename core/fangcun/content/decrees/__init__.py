"""The decrees that the heavens offer, and their combinations."""

"""The page of the spirit beasts, and those seen on the island."""

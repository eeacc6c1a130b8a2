"""The nine heavens, their offerings and their tale."""

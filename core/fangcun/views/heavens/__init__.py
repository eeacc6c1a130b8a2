"""The nine heavens and their tale."""

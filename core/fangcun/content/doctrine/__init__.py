"""Schools and techniques."""

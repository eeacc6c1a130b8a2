"""A toy side game: toss a coin until it shows heads."""

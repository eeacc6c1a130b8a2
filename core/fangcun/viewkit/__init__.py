"""The parts that every view is built from. Nothing here knows the sect or any side game."""

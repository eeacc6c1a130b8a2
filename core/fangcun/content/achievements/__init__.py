"""The sect's achievements."""

"""The part of the desktop program that needs Qt."""

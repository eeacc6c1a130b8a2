"""Companions out on the desktop, each in a small window of their own."""

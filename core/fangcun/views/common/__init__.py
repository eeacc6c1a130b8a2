"""Pieces of views that several screens share."""

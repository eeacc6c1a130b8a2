"""Thunderstone, the solo deck-builder."""

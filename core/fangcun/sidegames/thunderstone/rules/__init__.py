"""Thunderstone, the solo deck-builder. It knows nothing of the sect."""

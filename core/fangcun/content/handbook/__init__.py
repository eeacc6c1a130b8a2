"""The handbook's chapters."""

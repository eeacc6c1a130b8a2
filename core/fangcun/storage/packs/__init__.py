"""Packs on disk: reading a stranger's folder or zip file, and keeping those that are installed."""

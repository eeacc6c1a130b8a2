"""Thunderstone's cards, tables and text."""

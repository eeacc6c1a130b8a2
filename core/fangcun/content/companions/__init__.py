"""Temperaments, gifts, the pace of affection, and scenes."""

"""Decrees: choosing them, and what the kept ones do."""

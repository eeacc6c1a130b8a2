"""Turns messages and numbers into text, and takes in the text that players type."""

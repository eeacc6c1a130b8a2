"""The keepsakes that the sect has found, and the island that they decorate. None changes a rate."""

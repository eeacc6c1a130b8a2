"""The keepsakes, and the odds of finding them."""

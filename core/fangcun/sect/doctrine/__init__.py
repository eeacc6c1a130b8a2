"""Learning techniques."""

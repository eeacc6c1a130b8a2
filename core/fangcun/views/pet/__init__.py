"""What the pet shows and says."""

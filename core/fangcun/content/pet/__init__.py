"""The pet's text, and what the disciples say."""

"""The luck systems, and the tokens and chests that feed them. Internal."""

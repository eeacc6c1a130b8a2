"""The realm screen."""

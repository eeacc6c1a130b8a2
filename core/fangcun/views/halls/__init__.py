"""The halls screen."""

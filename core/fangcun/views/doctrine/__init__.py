"""The doctrine screen."""

"""The disciples screen."""

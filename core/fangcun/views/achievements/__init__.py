"""The achievements screen."""

"""Gates, ceremonies and heavens."""

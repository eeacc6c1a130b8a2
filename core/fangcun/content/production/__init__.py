"""Items and recipes."""

"""The page of the village below."""

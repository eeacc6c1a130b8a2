"""The page of decrees."""

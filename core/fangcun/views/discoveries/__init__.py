"""The page of what has been found, and of what comes next."""

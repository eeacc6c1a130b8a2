"""The page of trials, and the pocket world on it."""

"""The steps of the guided opening."""

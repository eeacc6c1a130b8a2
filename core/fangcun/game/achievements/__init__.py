"""Measuring and awarding achievements."""

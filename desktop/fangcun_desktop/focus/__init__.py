"""The focus timer."""

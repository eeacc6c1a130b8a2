"""The guided opening."""

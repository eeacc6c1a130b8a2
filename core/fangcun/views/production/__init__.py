"""The production graph and the storehouse."""

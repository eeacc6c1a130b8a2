"""The side games. Each is a whole package that knows nothing of the sect."""

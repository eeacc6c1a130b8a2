"""Players that use only commands and queries, and the simulation that they play in. Internal."""

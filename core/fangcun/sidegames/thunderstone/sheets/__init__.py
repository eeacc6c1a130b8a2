"""Card sets as CSV sheets that players can edit."""

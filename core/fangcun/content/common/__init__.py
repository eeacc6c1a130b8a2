"""The stats, and the text that many subjects share."""

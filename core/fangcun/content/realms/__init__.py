"""Realms, heavens and their pace."""

"""Plays the clips that the pet's page draws, so that the page itself need not repaint."""

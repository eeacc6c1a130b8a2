"""Draws the pictures of the two packs that ship with the game. The PNGs are kept in the repository."""

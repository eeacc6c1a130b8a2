"""方寸仙門, the game itself."""

"""Rules: conditions and actions that the player builds from menus."""

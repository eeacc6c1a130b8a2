"""The island screen: its decorations, the wardrobe and the collection."""

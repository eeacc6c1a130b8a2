"""One module per screen: queries in, formatted and translated views out. Internal."""

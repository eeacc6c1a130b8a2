"""The village below: its land, its buildings and prayers, and their wording."""

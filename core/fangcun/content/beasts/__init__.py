"""The spirit beasts: their species, what each likes in a hall, and their wording."""

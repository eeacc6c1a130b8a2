"""Talisman sets: painted with the cinnabar of duplicates. Each talisman has a knack, and one set is worn."""

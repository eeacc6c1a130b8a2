"""Recipes, and the rates at which items are made and used."""

"""What every feature stands on: numbers, chance, modifiers and time. Internal."""

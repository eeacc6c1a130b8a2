"""The parts that every feature is built on: numbers, chance, modifiers and time. Internal."""

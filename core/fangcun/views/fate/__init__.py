"""The pages of the fate tab."""

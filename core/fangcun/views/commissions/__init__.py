"""The board of commissions."""

"""Commissions: their kinds, their clients and their pay."""

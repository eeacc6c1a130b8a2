"""Commissions: three standing requests, each met by changing recipes, layout or duties."""

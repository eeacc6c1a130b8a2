"""Halls, production, disciples, doctrine and realms. Internal."""

"""The tables of luck."""

"""Halls, their upgrade nodes, and the map."""

"""Runs the game against the wall clock, which nothing else in the core reads, and keeps it saved.

Internal.
"""

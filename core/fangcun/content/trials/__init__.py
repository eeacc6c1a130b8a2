"""Trials (洞天): pocket worlds, each with a law of its own."""

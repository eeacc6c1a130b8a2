"""Trials (洞天): pocket worlds that run beside the sect, each a small sect under a law of its own."""

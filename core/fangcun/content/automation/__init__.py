"""Stewards' limits, rule presets, and when each mechanism opens."""

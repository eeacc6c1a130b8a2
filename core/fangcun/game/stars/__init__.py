"""The star chart, on which the echoes of the ascended are set into constellations."""

"""Building halls, raising their levels and nodes, and placing them on the map."""

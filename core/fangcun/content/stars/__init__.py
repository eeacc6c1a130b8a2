"""The star chart: the four symbols and their mansions."""

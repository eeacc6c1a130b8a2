"""The star chart."""

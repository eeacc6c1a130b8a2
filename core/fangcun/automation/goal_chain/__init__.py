"""The goal chain: works back from one item to orders for every hall. Internal."""

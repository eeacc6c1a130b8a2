"""The solar terms and the festivals."""

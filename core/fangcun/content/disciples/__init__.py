"""What disciples are made from."""

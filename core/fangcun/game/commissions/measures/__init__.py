"""What a commission can ask for. Each measure reads a setup, and lists the moves that might improve it."""

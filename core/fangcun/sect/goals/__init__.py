"""What is worth aiming for next, and how long it will take. These only read the sect."""

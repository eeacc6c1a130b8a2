"""The game as a whole: its features joined, with rewards and achievements. Internal."""
